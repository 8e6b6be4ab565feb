import { range, wrapped } from "@claims/core";
import { zipSync } from "fflate";

export interface Said {
  speaker: string;
  text: string;
  isClaim?: boolean;
}

const spoken = ({ speaker, text }: Said): string => (speaker ? `${speaker.toUpperCase()}: ${text}` : text);
const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const clock = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 23);
const PAGE_LINES = 50;

function docx(said: readonly Said[]): Uint8Array {
  const body = said.map((each) => `<w:p><w:r><w:t>${escaped(spoken(each))}</w:t></w:r></w:p>`).join("");
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return zipSync({ "word/document.xml": Buffer.from(xml) });
}

function pdf(said: readonly Said[]): string {
  const lines = said.flatMap((each) => wrapped(spoken(each).replace(/[^ -~]|[()\\]/g, "'"), 90));
  const pages = range(Math.ceil(lines.length / PAGE_LINES));
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((page) => `${4 + 2 * page} 0 R`).join(" ")}]/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...pages.flatMap((page) => {
      const text = lines.slice(page * PAGE_LINES, (page + 1) * PAGE_LINES).map((line) => `(${line})'`);
      const stream = `BT /F 10 Tf 14 TL 50 760 Td\n${text.join("\n")}\nET`;
      return [
        `<</Type/Page/Parent 2 0 R/Contents ${5 + 2 * page} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  return `${file}xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
}

const paragraphs = (said: readonly Said[]): string => said.map(spoken).join("\n\n");

/** The same words as each kind of file, by its ending. */
export const FILE_FORMATS: Record<string, (said: readonly Said[]) => string | Uint8Array> = {
  txt: paragraphs,
  md: paragraphs,
  html: (said) =>
    `<!doctype html><html><body><article>${said.map((each) => `<p>${escaped(spoken(each))}</p>`).join("")}</article></body></html>`,
  pdf,
  docx,
  vtt: (said) =>
    `WEBVTT\n\n${said.map(({ speaker, text }, index) => `${clock(index)} --> ${clock(index + 1)}\n<v ${speaker || "Reporter"}>${escaped(text)}`).join("\n\n")}`,
  csv: (said) =>
    `speaker,text\n${said.map(({ speaker, text }) => `"${speaker}","${text.replaceAll('"', '""')}"`).join("\n")}`,
  json: (said) => JSON.stringify({ segments: said.map(({ speaker, text }, start) => ({ speaker, text, start })) }),
  /** For `claims match`: the claims alone. */
  lines: (said) => said.flatMap(({ text, isClaim }) => (isClaim ? text : [])).join("\n"),
  /** For `claims verify`: each claim, with the sentence before as its evidence. */
  pairs: (said) =>
    said
      .flatMap(({ text, isClaim }, index) =>
        isClaim ? JSON.stringify({ claim: text, evidence: said.at(index - 1)?.text }) : [],
      )
      .join("\n"),
};
