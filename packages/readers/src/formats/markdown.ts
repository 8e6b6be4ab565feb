import MarkdownIt from "markdown-it";
import { parseDay } from "../dates/parse-date.ts";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { htmlPieces } from "./html-pieces.ts";
import { DEEPEST } from "./nesting.ts";
import { checkedPage } from "./parse-page.ts";

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---\r?\n/s;

/** Writes footnotes, which CommonMark lacks, as raised marks. Captions' ">>" are not two levels of quotation. */
function withExtensionsAsHtml(markdown: string): string {
  return markdown
    .replace(/^\[\^[^\s[\]]+\]:/gm, "\n<sup>*</sup>")
    .replace(/\[\^[^\s[\]]+\]/g, "")
    .replace(/^>>(?= \p{Lu})/gmu, "&gt;&gt;");
}

export function readMarkdown(markdown: string, source: string): Extract {
  const frontMatter = FRONT_MATTER.exec(markdown)?.[1] ?? "";
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *["']?(.+?)["']?\\s*$`, "m").exec(frontMatter)?.[1];
  // The parser drops what nests past its limit, so that lies beyond ours.
  const parser = new MarkdownIt({ html: true, breaks: true, maxNesting: 2 * DEEPEST });
  const html = parser.render(withExtensionsAsHtml(markdown.replace(FRONT_MATTER, "")));
  const page = checkedPage(html, source);
  return {
    ...layOut(page.querySelectorAll("body").flatMap(htmlPieces)),
    headline: field("title") ?? (page.querySelector("h1")?.textContent.trim() || undefined),
    date: parseDay(field("date") ?? ""),
  };
}
