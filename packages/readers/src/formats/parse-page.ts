import { DOMParser } from "linkedom";
import { checkMarkupNesting, checkPageNesting } from "./nesting.ts";

/** The little of the DOM that the readers use. */
export interface PageNode {
  nodeType: number;
  localName?: string;
  textContent: string;
  childNodes: PageNode[];
  children: PageNode[];
  nextElementSibling: PageNode | null;
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  querySelector(selector: string): PageNode | null;
  querySelectorAll(selector: string): PageNode[];
  remove(): void;
}

export function parsePage(html: string): PageNode {
  // A page may leave out these elements, and linkedom does not supply them.
  const isWhole = /<html/i.test(html) && /<body/i.test(html);
  const title = /<title>[^<]*<\/title>/i;
  const bare = (): string => html.replace(title, "").replace(/<\/?(?:!doctype|html|head|body)\b[^<>]*>/gi, "");
  const whole = isWhole ? html : `<html><head>${title.exec(html)?.[0] ?? ""}</head><body>${bare()}</body></html>`;
  return new DOMParser().parseFromString(whole, "text/html") as unknown as PageNode;
}

/** Parses a page, unless it nests too deeply to be read. */
export function checkedPage(html: string, source: string): PageNode {
  checkMarkupNesting(html, source);
  // XHTML may close any element in its opening tag, which HTML takes for one left open.
  const page = parsePage(html.replace(/<(script|title|style|textarea|iframe|a|sup|del)\b([^<>]*)\/>/gi, "<$1$2></$1>"));
  checkPageNesting(page, source);
  return page;
}
