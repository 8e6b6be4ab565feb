import { InputError } from "@claims/core";
import { DOMParser } from "linkedom";
import { claimReviews } from "./claim-review.ts";
import type { Incoming } from "./incoming.ts";

interface PageElement {
  children: PageElement[];
  textContent: string;
  getAttribute(name: string): string | null;
  hasAttribute(name: string): boolean;
}

/** An element's microdata, in the shape that JSON-LD would have. */
function microdata(scope: PageElement): Record<string, unknown> {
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

function inScript({ textContent }: PageElement, place: string): Incoming[] {
  if (!textContent.includes("ClaimReview")) return [];
  try {
    // Sites often leave raw line breaks inside strings.
    return claimReviews(JSON.parse(textContent.replace(/\p{Cc}/gu, " ")), place);
  } catch {
    return [{ place, problem: "is not valid JSON-LD; add its fact-check by hand as JSON Lines" }];
  }
}

/** The ClaimReview markup of a saved page, as JSON-LD or microdata. */
export function savedPage(html: string, source: string): Incoming[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const select = (selector: string): PageElement[] => [...page.querySelectorAll(selector)] as unknown as PageElement[];
  const inScripts = select('script[type*="ld+json"]').flatMap((script, index) =>
    inScript(script, `script ${index + 1}`),
  );
  const found =
    inScripts.length > 0
      ? inScripts
      : claimReviews(select('[itemtype$="/ClaimReview"]').map(microdata), "its microdata");
  if (found.length === 0)
    throw new InputError(source, "has no ClaimReview markup; to use it as a reference document, save it as text");
  return found;
}
