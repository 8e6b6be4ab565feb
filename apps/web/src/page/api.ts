import {
  type Claim,
  MAX_INPUT_BYTES,
  type Match,
  type Progress,
  type Reason,
  type Report,
  type Surroundings,
} from "@claims/core";
import { recall, remember } from "./tab-memory.ts";

/** What the user says about a document, where it does not say so itself. */
export interface Settings {
  speaker?: string;
  date?: string;
  headline?: string;
  column?: string;
}

/** The number is the format's version. */
const TOKEN_KEY = "claims.token.1";

let token = recall<string>(TOKEN_KEY);
let askForToken: ((wasRefused: boolean) => Promise<string | undefined>) | undefined;
/** Requests that are refused together wait for one answer. */
let asking: Promise<string | undefined> | undefined;

export function onTokenNeeded(ask: typeof askForToken): void {
  askForToken = ask;
}

/** A refusal is worded for the command line, whose options are fields or nothing on this page. */
function inPageWords(refusal: string): string {
  if (/ has no column |--column/.test(refusal))
    return refusal.replace(/;[^;]*$/, "; type the name of the column with the text under “Column”, and try again.");
  return `${refusal.replace(/; [^;]*(?<![\w-])--[a-z].*/, "; save it as plain text, or paste its text")}.`;
}

async function post(route: string, body: BodyInit, signal?: AbortSignal): Promise<Response> {
  const headers = { accept: "application/x-ndjson, */*", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${route}`, { method: "POST", body, headers, signal }).catch((cause) => {
    throw signal?.aborted ? cause : new Error("The server does not answer. Is claims serve still running?", { cause });
  });
  if (response.ok) return response;
  if (response.status === 401) {
    asking ??= askForToken?.(Boolean(token)).finally(() => {
      asking = undefined;
    });
    token = await asking;
    if (!token) throw new Error("This server needs its token. Try again, and enter it when you are asked.");
    remember(TOKEN_KEY, token);
    return post(route, body, signal);
  }
  if (response.status === 413 && route === "csv")
    throw new Error("These are too many claims for one file. Narrow the filters, and save them in parts.");
  // A proxy answers with a page of its own.
  const { error } = await response.json().catch(() => ({ error: `The server answered ${response.status}; try again` }));
  throw new Error(inPageWords(error));
}

/** Settles the token before anything large is sent. */
export async function signIn(): Promise<void> {
  await explain([]);
}

async function* jsonLines<Line>(response: Response): AsyncGenerator<Line> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let open = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = piece.value.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** A copy that stays as it is when the file on the disk changes or goes. */
export async function readWhole(file: File): Promise<File> {
  // A browser hides the server's refusal of an upload that it has not finished.
  if (file.size > MAX_INPUT_BYTES)
    throw new Error(`${file.name} is over the limit of ${MAX_INPUT_BYTES / 1e6} MB; split it into parts.`);
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw new Error(`${file.name} cannot be read; if it is a folder, drop the files that are in it.`, { cause });
  });
  return new File([bytes], file.name);
}

export async function checkFile(
  file: File,
  settings: Settings,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Report> {
  const query = new URLSearchParams([["name", file.name], ["outline", "true"], ...Object.entries(settings)]);
  const response = await post(`check/file?${query}`, file, signal);
  for await (const { progress, report, error } of jsonLines<{ progress?: Progress; report?: Report; error?: string }>(
    response,
  )) {
    if (progress) onProgress(progress);
    if (report) return report;
    if (error) throw new Error(inPageWords(error));
  }
  throw new Error("The server stopped before it had finished. Try again.");
}

export async function explain(sentences: string[], signal?: AbortSignal): Promise<Reason[][]> {
  return (await post("explain", JSON.stringify({ sentences }), signal)).json();
}

export async function match(
  request: { claim: string; top?: number; speaker?: string; date?: string; surroundings?: Surroundings },
  signal?: AbortSignal,
): Promise<Match> {
  return (await post("match", JSON.stringify(request), signal)).json();
}

export async function csvOf(source: string, claims: Partial<Claim>[]): Promise<Blob> {
  return (await post("csv", JSON.stringify({ source, claims }))).blob();
}
