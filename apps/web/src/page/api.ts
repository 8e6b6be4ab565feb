import { MAX_INPUT_BYTES, type Match, type Progress, type Reason, type Report } from "@claims/core";

/** What the user says about a document, where it does not say so itself. */
export interface Occasion {
  speaker?: string;
  date?: string;
  headline?: string;
}

let token = "";

export function setToken(given: string): void {
  token = given.trim();
}

async function post(route: string, body: BodyInit, signal?: AbortSignal): Promise<Response> {
  const headers = { accept: "application/x-ndjson, */*", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${route}`, { method: "POST", body, headers, signal }).catch((cause) => {
    throw signal?.aborted ? cause : new Error("The server does not answer. Is claims serve still running?", { cause });
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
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

export async function checkFile(
  file: File,
  occasion: Occasion,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Report> {
  // A browser hides the server's refusal of an upload that it has not finished.
  if (file.size > MAX_INPUT_BYTES)
    throw new Error(`${file.name} is over the limit of ${MAX_INPUT_BYTES / 1e6} MB; split it into parts`);
  const query = new URLSearchParams([["name", file.name], ["outline", "true"], ...Object.entries(occasion)]);
  const response = await post(`check/file?${query}`, file, signal);
  for await (const { progress, report, error } of jsonLines<{ progress?: Progress; report?: Report; error?: string }>(
    response,
  )) {
    if (progress) onProgress(progress);
    if (report) return report;
    if (error) throw new Error(error);
  }
  throw new Error("The server stopped before it had finished. Try again.");
}

export async function explain(sentences: string[], signal?: AbortSignal): Promise<Reason[][]> {
  return (await post("explain", JSON.stringify({ sentences }), signal)).json();
}

export async function match(request: { claim: string; speaker?: string; date?: string }): Promise<Match> {
  return (await post("match", JSON.stringify(request))).json();
}

export async function csvOf({ source, claims }: Report): Promise<Blob> {
  return (await post("csv", JSON.stringify({ source, claims }))).blob();
}
