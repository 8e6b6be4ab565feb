import { createReadStream } from "node:fs";
import { basename, resolve } from "node:path";
import { text as streamText } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { downloadStream } from "@claims/cache";
import { InputError, type TaskOptions } from "@claims/core";
import { loadPolitiFact } from "@claims/datasets";
import { decodeText, documentFromText, looksLikeJson, readBytes, readDocument, sourceName } from "@claims/readers";
import { claimReviews } from "./claim-review.ts";
import { factCheckRecord } from "./fact-check-record.ts";
import { feedRecords } from "./feed.ts";
import { flatRecords, withPolitiFactOrigin } from "./flat-records.ts";
import type { Incoming } from "./incoming.ts";
import { passages } from "./passages.ts";
import { savedPage } from "./saved-page.ts";

const DATA_COMMONS = "https://storage.googleapis.com/datacommons-feeds/claimreview/latest/data.json";
const LARGEST_FILE = 300_000_000;
const CLAIM_REVIEW_KEY = /"(?:claimReviewed|claimReview|dataFeedElement)"\s*:/;

function* politiFact(articles: Awaited<ReturnType<typeof loadPolitiFact>>): Generator<Incoming> {
  for (const { stated, speaker, ...fields } of articles)
    yield factCheckRecord(withPolitiFactOrigin({ ...fields, date: stated, claimant: speaker }), fields.id);
}

/** ClaimReview as one JSON value, or one a line. */
function jsonReviews(text: string): Incoming[] {
  const parsed = (json: string, place: string): Incoming[] | undefined => {
    try {
      return claimReviews(JSON.parse(json), place);
    } catch {
      return undefined;
    }
  };
  const eachLine = (line: string, index: number): Incoming[] =>
    line.trim()
      ? (parsed(line, `line ${index + 1}`) ?? [
          { place: `line ${index + 1}`, problem: "is not valid JSON; mend or remove it" },
        ])
      : [];
  return parsed(text, "record") ?? text.split("\n").flatMap(eachLine);
}

async function fileText(path: string, name: string): Promise<string> {
  const bytes = await readBytes(path, LARGEST_FILE);
  if (!path.endsWith(".gz")) return decodeText(bytes, name);
  try {
    return decodeText(gunzipSync(bytes, { maxOutputLength: LARGEST_FILE }), name);
  } catch (cause) {
    throw cause instanceof InputError
      ? cause
      : new InputError(name, `is damaged or unpacks to over ${LARGEST_FILE / 1e6} MB; unpack and split it`, { cause });
  }
}

async function fileRecords(path: string, name: string): Promise<Iterable<Incoming> | AsyncIterable<Incoming>> {
  const start = path === "-" ? "" : await streamText(createReadStream(path, { end: 4096 })).catch(() => "");
  if (/^\s*\{.*"dataFeedElement"\s*:\s*\[/s.test(start)) return feedRecords(createReadStream(path), name);
  if (/\.(?:pdf|docx|md|markdown|srt|vtt|sbv)$/i.test(path))
    return passages(await readDocument(path), { publisher: basename(name) });
  const text = await fileText(path, name);
  if (looksLikeJson(text)) return CLAIM_REVIEW_KEY.test(text) ? jsonReviews(text) : flatRecords(text, name);
  if (/\.x?html?$/i.test(path) || /^\s*<|application\/ld\+json|itemtype=/i.test(text)) return savedPage(text, name);
  // Read as prose, a table of false claims would become evidence for them.
  const looksLikeTable = /^[^\n]*\b(?:claim|statement)"?[,;\t|][^\n]*\b(?:rating|verdict|ruling)\b/im.test(
    text.slice(0, 2000),
  );
  if (/\.(?:csv|tsv|jsonl?)(?:\.gz)?$/i.test(path) || looksLikeTable) return flatRecords(text, name);
  return passages(documentFromText(text), { publisher: basename(name) });
}

/** A source's name in the library, and its records. */
export async function openSource(
  source: string,
  options: TaskOptions,
): Promise<{ name: string; items: Iterable<Incoming> | AsyncIterable<Incoming> }> {
  if (source === "politifact") return { name: source, items: politiFact(await loadPolitiFact(options)) };
  if (source === "datacommons") {
    const bytes = downloadStream(process.env.CLAIMS_DATACOMMONS_URL || DATA_COMMONS, {
      label: source,
      signal: options.signal,
    });
    return { name: source, items: feedRecords(bytes, source) };
  }
  // What comes through standard input has no lasting name, so each batch gets its own.
  const name = source === "-" ? `${sourceName(source)} ${new Date().toISOString()}` : resolve(source);
  return { name, items: await fileRecords(source, name) };
}
