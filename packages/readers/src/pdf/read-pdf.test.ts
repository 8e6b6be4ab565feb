import { fileURLToPath } from "node:url";
import { tableGrid } from "@claims/core";
import { expect, test } from "vitest";
import { readDocument } from "../read-document.ts";
import { pdfPieces } from "./pdf-pieces.ts";

const read = (name) => readDocument(fileURLToPath(new URL(`../../samples/${name}`, import.meta.url)));

/** Lines of one page, each a text and the height of its type. */
const paragraphs = (lines) =>
  pdfPieces(lines.map(([text, height = 10], index) => ({ text, height, cells: [], y: 12 * index, page: 1 }))).map(
    ({ text }) => text,
  );

test("a report keeps its headings, table, note, pages and date, and loses its running heads", async () => {
  const { blocks, text, date } = await read("report.pdf");
  expect(blocks.map(({ kind, page }) => `${kind} ${page}`).join(", ")).toBe(
    "heading 1, paragraph 1, paragraph 1, table 1, heading 2, paragraph 2, note 2",
  );
  expect(blocks[3]).toMatchObject({ caption: "Table 1. New homes, by region", headerRows: 2 });
  expect(tableGrid(blocks[3])).toEqual([
    ["Region", "Homes completed", "Homes completed"],
    ["", "2024", "2025"],
    ["Ashmark", "3,650", "4,200"],
    ["Port Brennow", "", "14,500"],
    ["Corvale", "1,950", "2,340"],
  ]);
  expect(text).toContain("fell to 240 dollars a week. The lake holds 10^6 litres.");
  expect(text).not.toMatch(/Housing Review|Page \d/);
  expect(date).toBe("2026-03-18");
});

test("a font may need Adobe's character maps", async () => {
  expect((await read("character-maps.pdf")).text).toBe("Exports to Japan rose by nine percent last year.");
});

test("a footnote waits for the end of the sentence that it interrupts", () => {
  expect(
    paragraphs([["It is so. Rents rose"], ["1 See the audit.", 7], ["by nine percent."], ["Wages fell."]]),
  ).toEqual(["It is so. Rents rose by nine percent.", "1 See the audit.", "Wages fell."]);
});

test("a line in small capitals is no footnote", () => {
  expect(paragraphs([["The grant was paid to the"], ["HARBOUR TRUST", 7], ["in May."]])).toEqual([
    "The grant was paid to the HARBOUR TRUST in May.",
  ]);
});

test("speakers' labels keep their own lines", () => {
  const lines = ["Dana Lane 0:03", "is it so?", "Tom Whitlock: It is."];
  expect(paragraphs(lines.map((text) => [text]))).toEqual(lines);
});
