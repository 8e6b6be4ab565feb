export { readHtml } from "./formats/html.ts";
export { checkedPage, type PageNode } from "./formats/parse-page.ts";
export { documentFromExtract } from "./read-document.ts";
