import { Readability } from "@mozilla/readability";
import { CLOCK, clockSeconds } from "../clock-seconds.ts";
import { parseDay } from "../dates/parse-date.ts";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { raised } from "../layout/raised-text.ts";
import { type Cue, joinCues } from "./cues.ts";
import { htmlPieces, isRaised, isUnread } from "./html-pieces.ts";
import type { PageNode } from "./parse-page.ts";

const WHOLE_CLOCK = new RegExp(`^${CLOCK}$`);
const PUBLICATION_DATES = `[itemprop~="datePublished"], time[pubdate], meta[name="date" i], meta[name="dc.date.issued" i],
  meta[name="dcterms.issued" i], meta[name="citation_publication_date"], meta[name="pubdate" i]`;

/** The podcast namespace's transcript: a cite, a time and a paragraph for each turn. */
function podcastCues(page: PageNode): Cue[] | undefined {
  const time = page.querySelector("body > cite")?.nextElementSibling;
  if (time?.localName !== "time" || time.nextElementSibling?.localName !== "p") return undefined;
  let turn: Omit<Cue, "text"> = { time: null };
  return page.querySelectorAll("cite, time, p").flatMap(({ localName, textContent }) => {
    const text = textContent.trim();
    if (localName === "p") return [{ ...turn, text }];
    if (localName === "cite") turn = { ...turn, speaker: text.replace(/:$/, "") };
    else if (WHOLE_CLOCK.test(text)) turn = { ...turn, time: clockSeconds(text) };
    return [];
  });
}

/** The day that a page's markup gives for its publication, unless it gives several, as a list of articles does. */
function markedDate(page: PageNode): string | undefined {
  const days = page
    .querySelectorAll(PUBLICATION_DATES)
    .flatMap(
      (node) => parseDay(node.getAttribute("content") ?? node.getAttribute("datetime") ?? node.textContent) ?? [],
    );
  return new Set(days).size === 1 ? days[0] : undefined;
}

/** Readability drops classes and styles, so what they say is acted on first. */
function applyStyles(page: PageNode): void {
  for (const element of page.querySelectorAll("[style], [class], sup, a")) {
    if (isUnread(element)) element.remove();
    else if (element.localName !== "sup" && isRaised(element)) element.textContent = raised(element.textContent);
  }
  for (const caption of page.querySelectorAll('[class*="caption"], [class*="credit"], .mw-editsection')) {
    const isOfTable =
      caption.localName === "caption" || caption.querySelector("table") || /^\s*Table /.test(caption.textContent);
    if (!isOfTable && caption.querySelectorAll("p").length <= 1) caption.remove();
  }
}

/** A page's article, headline and date, without menus, pictures' captions or comments. It takes the page apart. */
export function readHtml(page: PageNode): Extract {
  const cues = podcastCues(page);
  if (cues) return joinCues(cues);
  const date = markedDate(page);
  applyStyles(page);
  const article = new Readability(page as never, { serializer: (node) => node as unknown as PageNode }).parse();
  return {
    ...layOut(article?.content ? htmlPieces(article.content) : []),
    headline: article?.title?.trim() || undefined,
    date: parseDay(article?.publishedTime ?? "") ?? date,
  };
}
