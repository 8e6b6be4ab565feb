import { Readability } from "@mozilla/readability";
import { clockSeconds } from "../clock-seconds.ts";
import type { Extract } from "../extract.ts";
import { type Cue, joinCues } from "./cues.ts";
import { htmlText, type PageNode, parsePage } from "./html-text.ts";
import { checkMarkupNesting, checkPageNesting } from "./nesting.ts";

/** The podcast namespace's transcript: a cite, a time and a paragraph for each turn. */
function podcastCues(page: PageNode): Cue[] {
  let turn: Omit<Cue, "text"> = { time: null };
  return page.querySelectorAll("cite, time, p").flatMap(({ localName, textContent }) => {
    if (localName === "p") return [{ ...turn, text: textContent }];
    turn =
      localName === "cite"
        ? { ...turn, speaker: textContent.trim().replace(/:$/, "") }
        : { ...turn, time: clockSeconds(textContent.trim()) };
    return [];
  });
}

/** Parses a page, unless it nests too deeply to be read. */
export function checkedPage(html: string, source: string): PageNode {
  checkMarkupNesting(html, source);
  const page = parsePage(html);
  checkPageNesting(page, source);
  return page;
}

/** A page's article and headline, without menus, captions or comments. It takes the page apart. */
export function readHtml(page: PageNode): Extract {
  if (page.querySelectorAll("body > cite + time + p").length > 0) return joinCues(podcastCues(page));
  for (const caption of page.querySelectorAll('[class*="caption"], [class*="credit"]')) {
    if (caption.querySelectorAll("p").length <= 1) caption.remove();
  }
  const article = new Readability(page as never).parse();
  return { text: htmlText(article?.content ?? ""), headline: article?.title?.trim() || undefined };
}
