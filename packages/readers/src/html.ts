export { checkedPage, readHtml } from "./formats/html.ts";
export type { PageNode } from "./formats/html-text.ts";
export { documentFromExtract } from "./read-document.ts";
