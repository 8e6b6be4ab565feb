import { readFileSync } from "node:fs";
import { tableGrid } from "@claims/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromBytes } from "../read-document.ts";

const read = (source, content, options = {}) =>
  documentFromBytes(Buffer.from(typeof content === "string" || content.buffer ? content : JSON.stringify(content)), {
    source,
    ...options,
  });
const said = ({ sentences }) =>
  sentences.map(({ speaker, date, time, text }) =>
    [speaker, date, time, text].filter((part) => part !== null).join("|"),
  );

const TIMED = ["1|Rents rose in May.", "4|Wages fell."];
const SPOKEN = ["A|1|Rents rose in May.", "B|4|Wages fell."];
const FRAGMENTS = [
  ["A", 1, 2.5, "Rents rose"],
  ["A", 2.5, 4, "in May."],
  ["B", 4, 6, "Wages fell."],
];
const each = (shape) => FRAGMENTS.map(([speaker, start, end, text]) => shape({ speaker, start, end, text }));
const WHOLE = "Rents rose in May. Wages fell.";

test.for([
  ["Hugging Face", { text: WHOLE, chunks: each(({ start, end, text }) => ({ timestamp: [start, end], text })) }, TIMED],
  [
    "YouTube",
    {
      events: [
        { tStartMs: 0 },
        ...each(({ start, text }) => ({ tStartMs: 1000 * start, segs: text.split(/(?= )/).map((utf8) => ({ utf8 })) })),
      ],
    },
    TIMED,
  ],
  ["offsets", each(({ start, end, text }) => ({ text, offset: 1000 * start, duration: 1000 * (end - start) })), TIMED],
  [
    "AssemblyAI",
    {
      text: WHOLE,
      words: each(({ start, text }) => ({ text, start: 1000 * start })),
      utterances: each((cue) => ({ ...cue, start: 1000 * cue.start, end: 1000 * cue.end })),
    },
    SPOKEN,
  ],
  [
    "Amazon Transcribe",
    {
      results: {
        transcripts: [{ transcript: WHOLE }],
        items: each(({ speaker, start, text }) => [
          { start_time: start.toFixed(2), speaker_label: speaker, alternatives: [{ content: text.replace(".", "") }] },
          ...(text.endsWith(".") ? [{ speaker_label: speaker, alternatives: [{ content: "." }] }] : []),
        ]).flat(),
      },
    },
    SPOKEN,
  ],
  [
    "Deepgram",
    {
      results: {
        channels: [
          {
            alternatives: [
              {
                transcript: WHOLE,
                words: each(({ text, ...rest }) => ({ ...rest, word: text.toLowerCase(), punctuated_word: text })),
              },
            ],
          },
        ],
      },
    },
    SPOKEN,
  ],
  [
    "Rev",
    {
      monologues: each(({ speaker, start, text }) => ({
        speaker,
        elements: [{ type: "text", value: text, ts: start }],
      })),
    },
    SPOKEN,
  ],
  ["Python", '{"segments": [{"start": 1, "text": "Rents rose.", "score": NaN}]}', ["1|Rents rose."]],
  ["segments with no times", { segments: [{ text: "Rents rose" }, { text: "in May." }] }, ["Rents rose in May."]],
  [
    "Mastodon",
    [
      {
        created_at: "2026-03-05T09:00:00Z",
        content: "<p>Rents &amp; rates rose</p><p>Wages fell.</p>",
        account: { display_name: "Dana" },
        application: { name: "Web" },
      },
    ],
    ["Dana|2026-03-05|Rents & rates rose", "Dana|2026-03-05|Wages fell."],
  ],
  [
    "Bluesky",
    {
      feed: [
        {
          post: {
            author: { handle: "dana.example" },
            record: { text: "Rents rose.", createdAt: "2026-03-05T09:00:00Z" },
          },
        },
      ],
    },
    ["dana.example|2026-03-05|Rents rose."],
  ],
  [
    "Telegram",
    {
      name: "Town",
      messages: [{ date: "2026-03-05T09:00:00", from: "Dana", text: ["Rents ", { type: "bold", text: "rose" }, "."] }],
    },
    ["Dana|2026-03-05|Rents rose."],
  ],
  [
    "an API, in pages",
    [{ data: [{ text: "Rents rose." }, { text: "No." }] }, { data: [{ text: "Yes." }] }],
    ["Rents rose.", "No.", "Yes."],
  ],
  [
    "Facebook",
    [{ timestamp: 1709630040, data: [{ post: "Rents rose." }], title: "Dana posted." }],
    ["2024-03-05|Rents rose."],
  ],
  [
    "Twitter, with a retweet and a quoted tweet",
    [
      {
        full_text: "RT @tom: Rents rose.",
        created_at: "Tue Mar 05 09:14:00 +0000 2024",
        user: { screen_name: "dana" },
      },
      {
        full_text: "No.",
        quoted_status: { full_text: "Wages fell.", created_at: "2020-01-01" },
        user: { screen_name: "dana" },
      },
    ],
    ["tom|Rents rose.", "dana|No."],
  ],
])("JSON from %s", async ([, content, expected]) => {
  expect(said(await read("export.json", content))).toEqual(expected);
});

test.for([
  [
    "no header",
    "00:00:01.000,00:00:02.500,Rents rose\n00:00:02.500,00:00:04.000,in May.\n00:00:04.000,00:00:06.000,Wages fell.",
    TIMED,
  ],
  ["from and to", "From,To,Text\n0:01,0:02,Rents rose\n0:02,0:04,in May.\n0:04,0:06,Wages fell.", TIMED],
  ["decimal commas", "Start (s);End (s);Text\n1,0;2,5;Rents rose\n2,5;4,0;in May.\n4,0;6,0;Wages fell.", TIMED],
  [
    "a video editor's names",
    '"Speaker Name","Start Time","End Time","Text"\n"A","00;00;01;00","00;00;02;10","Rents rose"\n"A","00;00;02;10","00;00;04;00","in May."\n"B","00;00;04;00","00;00;06;00","Wages fell."',
    SPOKEN,
  ],
  [
    "days first, and a time of day",
    "Date,Time,Author,Post\n01/02/2026,09:15,Dana,Rents rose\n25/03/2026,10:00,Dana,wages fell",
    ["Dana|2026-02-01|Rents rose", "Dana|2026-03-25|wages fell"],
  ],
  [
    "posts that open like labels",
    "id,text\n1,ALDER: rents rose\n2,Wages fell\n3,Taxes held",
    ["ALDER: rents rose", "Wages fell", "Taxes held"],
  ],
  ["a pasted transcript", "text\nLANE: Why?\nORTIZ: Rents rose.", ["LANE|Why?", "ORTIZ|Rents rose."]],
])("a table with %s", async ([, content, expected]) => {
  expect(said(await read("rows.csv", content))).toEqual(expected);
});

test("each post is a block with its own occasion", async () => {
  const { blocks, date } = await read(
    "posts.csv",
    "user,date,text\ndana,2026-03-05,Rents rose. Wages fell.\ndana,,No.",
  );
  expect(date).toBeNull();
  expect(blocks).toMatchObject([
    { kind: "post", occasion: { speaker: "dana", date: "2026-03-05" } },
    { kind: "post", occasion: { speaker: "dana", date: null } },
  ]);
});

test("dates that read two ways are not guessed, and the caller is told", async () => {
  const warnings = [];
  const document = await read("posts.csv", "date,text\n01/02/2026,Rents rose.", {
    onWarning: (line) => warnings.push(line),
  });
  expect(said(document)).toEqual(["Rents rose."]);
  expect(warnings).toEqual([expect.stringContaining('"01/02/2026"')]);
});

test("`lines` takes each cell of the text column whole", async () => {
  const lines = async (content) => said(await read("claims.csv", content, { lines: true }));
  expect(await lines('id,text\n1,"Rents rose.\nWages fell."\n2,No.')).toEqual(["Rents rose. Wages fell.", "No."]);
  expect(await lines("Rents rose in May.\nWages fell.")).toEqual(["Rents rose in May.", "Wages fell."]);
  await expect(lines("id,words\n1,Rents rose.")).rejects.toThrow('no column "text" among "id, words"');
});

test("a workbook's rows are checked", async () => {
  const bytes = readFileSync(new URL("../../samples/fact-checks.xlsx", import.meta.url));
  expect(said(await read("checks.xlsx", bytes))).toEqual(["2026-02-01|Rents rose & rose.", "2026-03-25|Wages fell."]);
});

test("a sheet of figures is a table, where that is asked for", async () => {
  const content = 'Homes completed\n\nRegion,2024,2025\nAshmark,"3,650","4,200"\nBrennow,,"4,500"\nSource: the county';
  await expect(read("homes.csv", content)).rejects.toThrow("--column");
  const { blocks } = await read("homes.csv", content, { figures: true });
  expect(blocks).toMatchObject([{ kind: "table", caption: "Homes completed", headerRows: 1 }, { kind: "note" }]);
  expect(tableGrid(blocks[0])).toEqual([
    ["Region", "2024", "2025"],
    ["Ashmark", "3,650", "4,200"],
    ["Brennow", "", "4,500"],
  ]);
});

test("any table of posts gives each word once, with its author", async () => {
  const words = fc.array(
    fc.constantFrom(...'the rents|that rose,|"of it"|to 9;|and\nso|is a\tb|café.|LANE: you'.split("|")),
    { minLength: 1 },
  );
  const rows = fc.array(
    fc.tuple(
      fc.constantFrom("dana", "tom, jr"),
      words.map((some) => some.join(" ")),
    ),
    { minLength: 1 },
  );
  const title = fc.constantFrom([], ["Our posts", ""]);
  const property = fc.asyncProperty(rows, title, fc.constantFrom(",", ";", "\t"), async (posts, above, separator) => {
    const quoted = (cell) =>
      /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const lines = [["User", "Text"], ...posts].map((cells) => cells.map(quoted).join(separator));
    const { sentences } = await read("posts.csv", [...above, ...lines].join("\r\n"));
    const byWord = (name, text) => text.match(/[\p{L}\d]+/gu).map((word) => `${name} ${word}`);
    expect(sentences.flatMap(({ speaker, text }) => byWord(speaker, text))).toEqual(
      posts.flatMap((post) => byWord(...post)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
