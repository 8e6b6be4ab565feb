import { marked } from "marked";
import { parseDay } from "../dates/parse-date.ts";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { htmlPieces } from "./html-pieces.ts";
import { checkMarkdownNesting, checkPageNesting, tooDeep } from "./nesting.ts";
import { type PageNode, parsePage } from "./parse-page.ts";

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---\r?\n/s;

/** Writes footnotes, which `marked` does not know, as raised marks. Captions' ">>" are not two levels of quotation. */
function withExtensionsAsHtml(markdown: string): string {
  return markdown
    .replace(/^\[\^[^\s[\]]+\]:/gm, "\n<sup>*</sup>")
    .replace(/\[\^[^\s[\]]+\]/g, "")
    .replace(/^>>(?= \p{Lu})/gmu, "&gt;&gt;");
}

function markdownPage(markdown: string, source: string): PageNode {
  checkMarkdownNesting(markdown, source);
  try {
    return parsePage(marked.parse(withExtensionsAsHtml(markdown), { async: false, breaks: true }));
  } catch (error) {
    // Emphasis and links nest too, and overflow the parser's stack.
    throw error instanceof RangeError ? tooDeep(source) : error;
  }
}

export function readMarkdown(markdown: string, source: string): Extract {
  const frontMatter = FRONT_MATTER.exec(markdown)?.[1] ?? "";
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *["']?(.+?)["']?\\s*$`, "m").exec(frontMatter)?.[1];
  const page = markdownPage(markdown.replace(FRONT_MATTER, ""), source);
  checkPageNesting(page, source, 2);
  return {
    ...layOut(page.querySelectorAll("body").flatMap(htmlPieces)),
    headline: field("title") ?? (page.querySelector("h1")?.textContent.trim() || undefined),
    date: parseDay(field("date") ?? ""),
  };
}
