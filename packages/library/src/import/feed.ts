import { InputError } from "@claims/core";
import { JSONParser, TokenizerError, TokenParserError } from "@streamparser/json";
import { claimReviews } from "./claim-review.ts";
import type { Incoming } from "./incoming.ts";

/** The records of a schema.org DataFeed as its bytes arrive, in flat memory. */
export async function* feedRecords(bytes: AsyncIterable<Uint8Array>, source: string): AsyncGenerator<Incoming> {
  const parser = new JSONParser({ paths: ["$.dataFeedElement.*"], keepStack: false });
  const ready: Incoming[] = [];
  parser.onValue = ({ value, key }) => ready.push(...claimReviews(value, `element ${Number(key) + 1}`, true));
  try {
    for await (const chunk of bytes) {
      parser.write(chunk);
      yield* ready.splice(0);
    }
    if (!parser.isEnded) parser.end();
  } catch (cause) {
    if (!(cause instanceof TokenizerError || cause instanceof TokenParserError)) throw cause;
    throw new InputError(source, "is cut short or is not valid JSON; get it again", { cause });
  }
}
