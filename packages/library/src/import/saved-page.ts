import { basename } from "node:path";
import { InputError } from "@claims/core";
import { checkedPage, documentFromExtract, type PageNode, readHtml } from "@claims/readers/html";
import { hostOf, KNOWN_SITES, siteOf } from "../store/known-sites.ts";
import { claimReviews } from "./claim-review.ts";
import type { Incoming } from "./incoming.ts";
import { passages } from "./passages.ts";

const FACT_CHECKING = /fact.?check|debunk|\bhoax|\bmyths?\b|\bno, /i;
const RULING = /\bwe rate\b|\bPinocchios?\b|^(?:our )?(?:verdict|ruling|rating)\b/im;

/** An element's microdata, in the shape that JSON-LD would have. */
function microdata(scope: PageNode): Record<string, unknown> {
  const item: Record<string, unknown> = { "@type": scope.getAttribute("itemtype")?.split("/").at(-1) };
  const queue = [...scope.children];
  for (const element of queue) {
    const isScope = element.hasAttribute("itemscope");
    for (const name of element.getAttribute("itemprop")?.split(/\s+/) ?? []) {
      const link = name === "url" ? element.getAttribute("href") : null;
      item[name] ??= isScope
        ? microdata(element)
        : (element.getAttribute("content") ?? element.getAttribute("datetime") ?? link ?? element.textContent);
    }
    if (!isScope) queue.push(...element.children);
  }
  return item;
}

function inScript({ textContent }: PageNode, place: string): Incoming[] {
  if (!textContent.includes("ClaimReview")) return [];
  try {
    // Sites often leave raw line breaks inside strings.
    return claimReviews(JSON.parse(textContent.replace(/\p{Cc}/gu, " ")), place);
  } catch {
    return [{ place, problem: "is not valid JSON-LD; add its fact-check by hand as JSON Lines" }];
  }
}

/** The ClaimReview markup of a saved page, as JSON-LD or microdata. A page without any is a reference document. */
export async function savedPage(html: string, source: string): Promise<Incoming[]> {
  const page = checkedPage(html, source);
  const select = (selector: string): PageNode[] => [...page.querySelectorAll(selector)];
  const inScripts = select('script[type*="ld+json"]').flatMap((script, index) =>
    inScript(script, `script ${index + 1}`),
  );
  const found =
    inScripts.length > 0
      ? inScripts
      : claimReviews(select('[itemtype$="/ClaimReview"]').map(microdata), "its microdata");
  if (found.length > 0) return found;

  const [address] = select('link[rel="canonical"], meta[property="og:url"]');
  const url = (address?.getAttribute("href") ?? address?.getAttribute("content"))?.match(/^https?:\/\/\S+$/)?.[0];
  const article = await documentFromExtract(readHtml(page), { source });
  // A fact-check quotes the false claims that it rates, which would become evidence for them.
  if (siteOf(url, KNOWN_SITES) || FACT_CHECKING.test(`${url} ${article.headline}`) || RULING.test(article.text)) {
    throw new InputError(
      source,
      "looks like a fact-check but has no ClaimReview markup; add its claim and rating as JSON Lines",
    );
  }
  return passages(article, { publisher: hostOf(url) ?? basename(source), url, title: article.headline });
}
