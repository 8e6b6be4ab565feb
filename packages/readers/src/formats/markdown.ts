import { marked } from "marked";
import type { Extract } from "../extract.ts";
import { htmlText } from "./html-text.ts";
import { checkMarkupNesting } from "./nesting.ts";

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---\r?\n/s;

export function readMarkdown(markdown: string, source: string): Extract {
  checkMarkupNesting(markdown, source);
  const html = marked.parse(markdown.replace(FRONT_MATTER, ""), { async: false, breaks: true });
  const title = /^title: *["']?(.+?)["']?\s*$/m.exec(FRONT_MATTER.exec(markdown)?.[1] ?? "")?.[1];
  return { text: htmlText(html), headline: title ?? (htmlText(/<h1>.*/.exec(html)?.[0] ?? "") || undefined) };
}
