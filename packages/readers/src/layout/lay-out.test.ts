import { tableGrid } from "@claims/core";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { documentFromBytes } from "../read-document.ts";

const read = (source, content) => documentFromBytes(Buffer.from(content), { source });
const page = (body, head = "") =>
  read("page.html", `<html><head>${head}</head><body><article>${body}</article></body></html>`);
const word = (body, styles = "") =>
  read(
    "file.docx",
    zipSync({ "word/document.xml": strToU8(`<w:body>${body}</w:body>`), "word/styles.xml": strToU8(styles) }),
  );
const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...runs) => `<w:p>${runs.map((text) => (text.startsWith("<") ? text : run(text))).join("")}</w:p>`;
const cell = (text, shape = "") => `<w:tc><w:tcPr>${shape}</w:tcPr>${paragraph(text)}</w:tc>`;
const wordTable = (rows) => `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;
const texts = ({ sentences }) => sentences.map(({ text }) => text);
const kinds = ({ blocks, text }) => blocks.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`);

const HOMES = {
  caption: "Table 1. Homes built",
  headerRows: 2,
  grid: [
    ["Region", "Homes", "Homes"],
    ["Region", "2024", "2025"],
    ["Ashmark", "3,650", "4,200"],
    ["Brennow", "", "4,500"],
  ],
};

test.for([
  [
    "HTML",
    () =>
      page(`<p>The table has it all.</p><figure><table><tr><th rowspan=2>Region<th colspan=2>Homes<tr><th>2024<th>2025
        <tr><th>Ashmark<td>3,650<td>4,200<sup>1</sup><tr><th>Brennow<td><td>4,500</table><figcaption>Table 1. Homes built</figcaption></figure>`),
  ],
  [
    "DOCX",
    () =>
      word(
        paragraph("The table has it all.") +
          paragraph("Table 1. Homes built") +
          wordTable([
            [cell("Region", '<w:vMerge w:val="restart"/>'), cell("Homes", '<w:gridSpan w:val="2"/>')],
            [cell("", "<w:vMerge/>"), cell("2024"), cell("2025")],
            ...HOMES.grid.slice(2).map((row) => row.map((text) => cell(text))),
          ]),
      ),
  ],
])(
  "a table in %s keeps its merged cells, header and caption, and its figures are no sentences",
  async ([, reading]) => {
    const document = await reading();
    const [, table] = document.blocks;
    expect({ caption: table.caption, headerRows: table.headerRows, grid: tableGrid(table) }).toEqual(HOMES);
    expect(texts(document).join(" ")).toBe("The table has it all. Table 1. Homes built");
  },
);

test("any table keeps each cell in its place", async () => {
  const figure = fc.oneof(fc.nat(999).map(String), fc.constant(""));
  const grids = fc.array(
    fc.tuple(
      fc.constantFrom("Ashmark", "Port Alder"),
      figure,
      fc.nat(99).map((share) => `${share}%`),
    ),
    { minLength: 1 },
  );
  const writers = fc.constantFrom(
    (rows) =>
      read(
        "table.md",
        rows
          .toSpliced(1, 0, ["-", "-", "-"])
          .map((row) => `|${row.join("|")}|`)
          .join("\n"),
      ),
    (rows) => page(`<p>It is here.</p><table>${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`),
    (rows) => word(wordTable(rows.map((row) => row.map((text) => cell(text))))),
  );
  const property = fc.asyncProperty(grids, writers, async (body, write) => {
    const rows = [["Region", "Homes", "Share"], ...body];
    const { blocks, text } = await write(rows);
    expect([blocks.at(-1).headerRows, tableGrid(blocks.at(-1))]).toEqual([1, rows]);
    for (const own of blocks.at(-1).rows.flat()) expect(text.slice(own.start, own.end)).toBe(own.text);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a transcript that is set as a table has its speakers and times", async () => {
  const rows = [
    ["Time", "Speaker", "Words"],
    ["0:05", "Dana", "Why is that?"],
    ["0:09", "Tom", "Rents rose."],
  ];
  const { sentences } = await word(wordTable(rows.map((row) => row.map((text) => cell(text)))));
  expect(sentences).toMatchObject([
    { speaker: "Dana", time: 5, text: "Why is that?" },
    { speaker: "Tom", time: 9, text: "Rents rose." },
  ]);
});

test.for([
  ["It fell to 240<sup>3</sup> in May.<sup>4, 5</sup> So.", "It fell to 240 in May. So."],
  ['It fell to 10<a href="#n3"><sup>3</sup></a> in May<a href="#_ftn1">[1]</a>.', "It fell to 10 in May."],
  ['It fell to 240<span style="vertical-align: super">3</span> in May.', "It fell to 240 in May."],
  [
    "It is 3 × 10<sup>−6</sup> or 2<sup>10</sup> on 4 km<sup>2</sup> by the 21<sup>st</sup>.",
    "It is 3 × 10^-6 or 2^10 on 4 km² by the 21st.",
  ],
  [
    'It fell to 240<a href="#fn3">3</a> in 2025<span class="footnote-ref">4</span> or so[5].',
    "It fell to 240 in 2025 or so.",
  ],
  ["It is 2<sup>1</sup>/<sub>2</sub> tons of CO<sub>2</sub>.", "It is 2 1/2 tons of CO2."],
  [
    'It cost <span style="text-decoration: line-through">90</span> 19<span hidden>0</span> in all.',
    "It cost 19 in all.",
  ],
])("%s", async ([html, expected]) => {
  expect((await page(`<p>${html}</p>`)).text).toBe(expected);
});

test("Word's headings, notes, tracked changes and pages", async () => {
  const mark = run("3", '<w:rStyle w:val="Mark"/>');
  const document = await word(
    paragraph('<w:pPr><w:pStyle w:val="Kop1"/></w:pPr>', "Farms") +
      paragraph(
        "They fell to 10",
        mark,
        "<w:del><w:r><w:delText>0</w:delText></w:r></w:del>",
        run(" or 9", "<w:strike/>"),
        `<w:ins>${run(" in May. ", '<w:vanish w:val="0"/>')}</w:ins>`,
        "<w:r><w:lastRenderedPageBreak/></w:r>",
        "Rents rose.",
      ) +
      paragraph(mark, " As counted."),
    '<w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style><w:style w:styleId="Mark"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>',
  );
  expect(kinds(document)).toEqual([
    "heading: Farms",
    "paragraph: They fell to 10 in May. Rents rose.",
    "note: As counted.",
  ]);
  expect(document.sentences.map((sentence) => sentence.page)).toEqual([1, 1, 2, 2]);
});

test("a turn is one block, without its label, however many paragraphs it has", async () => {
  const document = await read(
    "talk.md",
    "# Talk\n\n**Dana Lane:** Why?[^1]\n\nTell us.\n\n**Tom:** I ~~won't~~ will.\n\n[^1]: As heard.",
  );
  expect(kinds(document)).toEqual(["heading: Talk", "turn: Why?\n\nTell us.", "turn: I will.", "note: As heard."]);
  expect(document.sentences.map(({ speaker }) => speaker)).toEqual([null, "Dana Lane", "Dana Lane", "Tom", null]);
});

const PUBLISHED = '<meta property="article:published_time" content="2026-03-06T01:00:00Z">';

test.for([
  ["its metadata", () => page("<p>Rents rose.</p>", PUBLISHED), "2026-03-06"],
  ["its local day", () => page("<p>By Dana Lane | March 5, 2026</p><p>Rents rose.</p>", PUBLISHED), "2026-03-05"],
  [
    "neither, for an old speech on a new page",
    () => page("<p>January 20, 1961</p><p>Rents rose.</p>", PUBLISHED),
    null,
  ],
  ["its front matter", () => read("post.md", "---\ndate: 2026-03-05\n---\nRents rose."), "2026-03-05"],
  ["a dateline", () => read("news.txt", "ALDER, March 5, 2026 (Wire) - Rents rose."), "2026-03-05"],
  ["no date in a sentence", () => read("news.txt", "The flood of March 5, 2026\n\nIt came on March 5, 2026."), null],
  ["no update", () => read("news.txt", "Updated March 5, 2026\n\nRents rose."), null],
  ["no date that reads two ways", () => read("news.txt", "Date: 01/02/2026\n\nRents rose."), null],
  ["no entry of a timeline", () => read("log.txt", "March 5, 2026\nRents rose.\n\nMay 9, 2026\nThey fell."), null],
])("a document is dated by %s", async ([, reading, date]) => {
  expect((await reading()).date).toBe(date);
});

test("an id follows the content, not the name", async () => {
  const id = async (source, author) => (await read(source, `author,text\n${author},Rents rose.`)).id;
  expect(await id("a.csv", "dana")).toBe(await id("b.csv", "dana"));
  expect(await id("a.csv", "dana")).not.toBe(await id("a.csv", "tom"));
});

test("a page that was saved as one file with its pictures", async () => {
  const archive = `From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\tboundary="--b--"\r\n\r\n----b--\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<html><body><p class=3D"a">The caf=C3=A9 has clo=\r\nsed.</p></body></html>\r\n----b--\r\nContent-Type: image/png\r\n\r\nAAAA`;
  expect(texts(await read("page.mhtml", archive))).toEqual(["The café has closed."]);
});
