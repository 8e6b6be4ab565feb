import { DOMParser } from "linkedom";

/** The little of the DOM that the readers use. */
export interface PageNode {
  nodeType: number;
  localName?: string;
  textContent: string;
  childNodes: PageNode[];
  children: PageNode[];
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
  querySelectorAll(selector: string): PageNode[];
  remove(): void;
}

const TEXT_NODE = 3;
const BLOCK = /^(?:p|div|section|article|h[1-6]|li|d[dt]|blockquote|t[dh]|tr|hr)$/;
const NOT_PROSE = "script, style, noscript, template, pre, figure, figcaption, nav, aside, button, svg";

export function parsePage(html: string): PageNode {
  // A page may leave out these elements, and linkedom does not supply them.
  const isWhole = /<html/i.test(html) && /<body/i.test(html);
  const title = /<title>[^<]*<\/title>/i;
  const bare = (): string => html.replace(title, "").replace(/<\/?(?:!doctype|html|head|body)\b[^<>]*>/gi, "");
  const whole = isWhole ? html : `<html><head>${title.exec(html)?.[0] ?? ""}</head><body>${bare()}</body></html>`;
  return new DOMParser().parseFromString(whole, "text/html") as unknown as PageNode;
}

/** The prose of some HTML, with a blank line between its blocks. */
export function htmlText(html: string): string {
  const page = parsePage(html);
  for (const element of page.querySelectorAll(NOT_PROSE)) element.remove();
  const pieces: string[] = [];
  // A stack, so that deep nesting cannot overflow the call stack.
  const waiting: (PageNode | string)[] = [...page.querySelectorAll("body")];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (typeof node === "string") pieces.push(node);
    else if (node.nodeType === TEXT_NODE) pieces.push(node.textContent.replace(/\s+/g, " "));
    else {
      const edge = BLOCK.test(node.localName ?? "") ? "\n\n" : "";
      pieces.push(node.localName === "br" ? "\n" : edge);
      waiting.push(edge);
      for (const child of node.childNodes.toReversed()) waiting.push(child);
    }
  }
  return pieces
    .join("")
    .replace(/ +/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
