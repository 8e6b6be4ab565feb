import * as fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromText } from "../document-from-text.ts";

const said = (text) =>
  documentFromText(text).sentences.map(({ speaker, time, text }) =>
    [speaker, time, text.replace(/\s+/g, " ")].filter((part) => part !== null).join("|"),
  );

test.for([
  [
    "a deposition",
    "Q.  Where were you?\nA.  At the mill.\nQ.  For how long?\nA.  Two hours.",
    ["Q|Where were you?", "A|At the mill.", "Q|For how long?", "A|Two hours."],
  ],
  [
    "a briefing with tabs and single spaces",
    "MS. OKAFOR: Go ahead.\n\nQ\tRents rose.\n\nQ Did wages?\n\nMS. OKAFOR: They did.\nA rise is due.",
    ["OKAFOR|Go ahead.", "Q|Rents rose.", "Q|Did wages?", "OKAFOR|They did.", "OKAFOR|A rise is due."],
  ],
  [
    "a colon in the words after a label",
    "THE MAYOR:  Go on.\n\nQ    Two things: why, and when?\n\nQ    and how?",
    ["THE MAYOR|Go on.", "Q|Two things: why, and when?", "Q|and how?"],
  ],
  [
    "numbered questions in Hansard",
    "Q1. [901] Tom Whitlock (Alder) (Lab): Lists grew.\n\nThe Prime Minister: They fell.\n\nWhitlock: No.",
    ["Whitlock|Lists grew.", "The Prime Minister|They fell.", "Whitlock|No."],
  ],
  [
    "a clock in place of the colon",
    "Dana Lane (00:03) Rents rose.\n\nSpeaker 2 [00:09] They fell.",
    ["Dana Lane|3|Rents rose.", "Speaker 2|9|They fell."],
  ],
  [
    "a name that is all of a caption",
    "0:01\nI wrote to\n0:03\nThe President\n0:05\ntwice. Who replied?\n0:07\nThe President\n0:09\ndid.",
    ["1|I wrote to The President twice.", "5|Who replied?", "7|The President did."],
  ],
  [
    "the Congressional Record",
    "  The SPEAKER pro tempore (Mr. Lane). Time has expired.\n  Mrs. McBRIDE of New Mexico. I rise today.\n  Mr. VAN ORDEN. Rents rose.\n  The PRESIDING OFFICER. Without objection.",
    [
      "The SPEAKER pro tempore|Time has expired.",
      "McBRIDE|I rise today.",
      "VAN ORDEN|Rents rose.",
      "The PRESIDING OFFICER|Without objection.",
    ],
  ],
  [
    "a hearing",
    "    The Chairman. We begin.\n    Mr. Lane. I defer to\nMr. Ortiz. Rents rose.\n    Senator Ortiz. Did they?\n    Mr. Lane. Yes.",
    ["The Chairman|We begin.", "Lane|I defer to Mr. Ortiz.", "Lane|Rents rose.", "Ortiz|Did they?", "Lane|Yes."],
  ],
  [
    "Hansard, where an office's holder is later named",
    "The Secretary of State for Health and Social Care (Dana Lane): Lists are shorter.\n\nSir Tom Whitlock (Alder and Millbrook) (Lab/Co-op): They grew.\n\nDana Lane: They fell.\n\nSir Tom Whitlock: No.",
    ["Dana Lane|Lists are shorter.", "Tom Whitlock|They grew.", "Dana Lane|They fell.", "Tom Whitlock|No."],
  ],
  [
    "Hansard as its site shows it",
    "Tom Whitlock (Alder) (Lab)\nWill he tell us why?\n\nThe Prime Minister\nI will.\n\nTom Whitlock\nLists grew.\n\nThe Prime Minister\nThey fell.",
    [
      "Tom Whitlock|Will he tell us why?",
      "The Prime Minister|I will.",
      "Tom Whitlock|Lists grew.",
      "The Prime Minister|They fell.",
    ],
  ],
  [
    "Canada's Hansard",
    "Hon. Dana Lane (Leader of the Opposition, CPC): Rents rose.\nRight Hon. Tom Whitlock (Prime Minister, Lib.): They fell.",
    ["Dana Lane|Rents rose.", "Tom Whitlock|They fell."],
  ],
  [
    "numbered speakers above their words",
    "Speaker 1  0:03\nRents rose.\n\nUnknown Speaker  1:02:10  \nThey fell.",
    ["Speaker 1|3|Rents rose.", "Unknown Speaker|3730|They fell."],
  ],
  [
    "a clock before the name",
    "00:00:01 Dana Lane\nRents rose.\n00:00:09 Tom\nThey fell.\n00:00:12 Dana Lane\nNo.",
    ["Dana Lane|1|Rents rose.", "Tom|9|They fell.", "Dana Lane|12|No."],
  ],
  [
    "Zoom's saved captions",
    "[Dana Lane] 00:02:03\nRents rose.\n\n[tom w] 00:02:09\nThey fell.\n\n[Dana Lane] 00:02:12\nNo.",
    ["Dana Lane|123|Rents rose.", "tom w|129|They fell.", "Dana Lane|132|No."],
  ],
  [
    "a video editor's timecodes",
    "00;00;01;02 - 00;00;05;10\nDana\nRents rose.\n\n00;00;05;12 - 00;00;08;00\nTom\nThey fell.\n\n00;00;08;02 - 00;00;09;00\nDana\nNo.",
    ["Dana|1|Rents rose.", "Tom|5|They fell.", "Dana|8|No."],
  ],
  [
    "a name, then a clock, then the words",
    "Dana Lane\n00:01\nRents rose.\nTom Whitlock\n00:05\nThey fell.\nDana Lane\n00:09\nNo.",
    ["Dana Lane|1|Rents rose.", "Tom Whitlock|5|They fell.", "Dana Lane|9|No."],
  ],
  [
    "Whisper's console",
    "[00:00.000 --> 00:02.500]  Rents rose by\n[00:02.500 --> 00:04.000]  nine percent.\n[00:04.000 --> 00:06.000]  Wages fell.",
    ["0|Rents rose by nine percent.", "4|Wages fell."],
  ],
  [
    "YouTube with clocks spelled out, and a title",
    "Town hall\n0:011 secondRents rose by\n0:044 secondsnine percent.\n1:051 minute, 5 secondsWages fell.",
    ["Town hall", "1|Rents rose by nine percent.", "65|Wages fell."],
  ],
  [
    "clocks that open each line",
    "0:01 Rents rose by\n0:04 nine percent in\n0:06 Alder County\n0:08 last year. Wages fell.",
    ["1|Rents rose by nine percent in Alder County last year.", "8|Wages fell."],
  ],
  [
    "clocks inside paragraphs",
    "Dana: [00:00:00] Rents rose by [00:01:00] nine percent. Wages fell.\n\nTom: No.",
    ["Dana|0|Rents rose by nine percent.", "Dana|60|Wages fell.", "Tom|No."],
  ],
  [
    "Rev's later layout",
    "Dana Lane: (00:12)\nRents rose.\n\n(01:05):\nWages fell.",
    ["Dana Lane|12|Rents rose.", "Dana Lane|65|Wages fell."],
  ],
  [
    "brackets with no colon",
    "[SPEAKER_00] Rents rose.\n[Music]\n[SPEAKER_01] They fell.",
    ["SPEAKER_00|Rents rose.", "SPEAKER_01|They fell."],
  ],
  [
    "dashes",
    "Dana - Did you see it?\nTom - I did.\nDana - Rents rose.\nTom - We know.",
    ["Dana|Did you see it?", "Tom|I did.", "Dana|Rents rose.", "Tom|We know."],
  ],
  [
    "closed captions as text",
    ">> LANE: Rents rose.\n>> They fell. >> No.\n>> LANE: Yes.",
    ["LANE|Rents rose.", "They fell.", "No.", "LANE|Yes."],
  ],
  [
    "a broadcaster's roles",
    "DANA LANE, CNN ANCHOR (voice-over): Rents rose.\nREP. TOM WHITLOCK (R-OH): No.\nUNIDENTIFIED MALE: Yes.\nLANE: Thanks.",
    ["LANE|Rents rose.", "TOM WHITLOCK|No.", "UNIDENTIFIED MALE|Yes.", "LANE|Thanks."],
  ],
  [
    "an interview after an introduction",
    "We met the mayor on Monday.\n\nReporter: Why now?\n\nOrtiz: We had to act before the winter.\n\nRemember: rents rose.",
    [
      "We met the mayor on Monday.",
      "Reporter|Why now?",
      "Ortiz|We had to act before the winter.",
      "Ortiz|Remember: rents rose.",
    ],
  ],
  [
    "a speech after an introduction",
    "The mayor spoke on Monday.\n\nHOST: Welcome to you all.\n\nORTIZ: Thanks.\n\nWe have repaved more roads than any town in the county.",
    [
      "The mayor spoke on Monday.",
      "HOST|Welcome to you all.",
      "ORTIZ|Thanks.",
      "ORTIZ|We have repaved more roads than any town in the county.",
    ],
  ],
  [
    "an exchange that an article quotes",
    "The two met on Monday.\n\nLane: Did you know?\n\nOrtiz: I did not.\n\nThe audit shows that the mayor was told in May.",
    [
      "The two met on Monday.",
      "Lane|Did you know?",
      "Ortiz|I did not.",
      "The audit shows that the mayor was told in May.",
    ],
  ],
])("%s", ([, text, expected]) => {
  expect(said(text)).toEqual(expected);
  expect(said(text.replaceAll("\n", "\r\n"))).toEqual(expected);
});

test.for([
  ["a dateline on the first line", "KARACHI: Exports fell by a tenth, the bank said on Monday.\n\nImports rose."],
  [
    "a dateline under a headline",
    "Exports fall\n\nPORT ALDER, March 5 (Wire): Exports fell by a tenth.\n\nImports rose.",
  ],
  ["a round-up under a headline", "Jobs by state\n\nOhio: Jobs fell.\n\nTexas: Jobs rose.\n\nMore figures are due."],
  [
    "a round-up in capitals",
    "Here is how each fared.\n\nNEW YORK: Jobs fell.\n\nNORTH DAKOTA: Jobs rose.\n\nIOWA: No change.",
  ],
  ["an essay's points", "I have two reasons.\n\nCost: It is too dear.\n\nSafety: It is too old.\n\nWe should vote no."],
  [
    "an essay's own words",
    "Why I object\n\nI have two reasons, as you know.\n\nCOST: We pay too much.\n\nSAFETY: I fear for our children.\n\nThe cost and the safety both matter.",
  ],
  ["a dateline with no verb of saying", "PORT ALDER: Exports fell by a tenth.\n\nImports rose."],
  [
    "a digest",
    "ALDER: Rents rose, the mayor said.\n\nTARN: A mill shut on Monday.\n\nALDER: Wages fell, a union said.",
  ],
  ["a bare round-up", "Ohio: Jobs fell.\nTexas: Jobs rose.\nIowa: No change."],
  ["myths and facts", "MYTH: We pay more.\nFACT: You pay less.\nMYTH: It is new.\nFACT: It is old."],
  [
    "a report's fields",
    "The council has two projects.\n\nCost: $4 million.\nOwner: Roads.\n\nCost: $2 million.\nOwner: Parks.",
  ],
  [
    "a timetable",
    "The day runs as follows.\n\n9:00 Opening Remarks\n9:30 Budget Panel\n10:15 Coffee Break\n\nLunch is free.\n\nAll are welcome.\n\nSeats are few.",
  ],
  ["lettered sections", "A. Scope\n\nThe audit covers May.\n\nB. Method\n\nIt used samples."],
  [
    "headings that come back",
    "Key Risks\nRents may rise.\n\nNext Steps\nA vote is due.\n\nKey Risks\nWages may fall.\n\nNext Steps\nNone.",
  ],
])("%s has no speakers, and keeps its words", ([, text]) => {
  const { sentences } = documentFromText(text);
  expect(sentences.filter(({ speaker, time }) => speaker || time !== null)).toEqual([]);
  expect(sentences.flatMap((sentence) => sentence.text.match(/\w+/g))).toEqual(text.match(/\w+/g));
});

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const LAYOUTS = {
  colon: (name, words) => `${name}: ${words}`,
  capitals: (name, words) => `${name.toUpperCase()}, MAYOR:\n${words}`,
  record: (name, words) => `  Mr. ${name.toUpperCase()}. ${words}`,
  header: (name, words, time) => `${name}  ${clock(time)}\n${words}`,
  clockFirst: (name, words, time) => `[${clock(time)}] ${name}: ${words}`,
  clockBehind: (name, words, time) => `${name} (${clock(time)}):\n${words}`,
};

test("in any layout, each word comes out once, in order, with its speaker", async () => {
  const sentence = fc
    .array(fc.constantFrom(..."rents rose by 9 percent, at 6:45 in Alder U.S. $1.30 (twice) Q café".split(" ")), {
      maxLength: 9,
    })
    .map((words) => `${["We", "say", ...words, "so"].join(" ")}.`);
  const turn = fc.tuple(
    fc.constantFrom("Dana Lane", "Ortiz", "Liesk van Ormeer", "Brannoch O’Tarrel", "Zoë Park-Lee"),
    fc.array(sentence, { minLength: 1, maxLength: 3 }).map((sentences) => sentences.join(" ")),
  );
  const turns = fc.array(turn, { minLength: 2 }).map((some) => [...some, some[0]]);
  const layout = fc.constantFrom(...Object.values(LAYOUTS));
  const property = fc.property(turns, layout, fc.constantFrom("\n", "\n\n", "\r\n\r\n"), (all, write, gap) => {
    const { sentences } = documentFromText(all.map(([name, words], index) => write(name, words, 7 * index)).join(gap));
    const byWord = (name, words) => words.split(/\s+/).map((word) => `${name?.toUpperCase()} ${word}`);
    expect(sentences.flatMap(({ speaker, text }) => byWord(speaker, text))).toEqual(
      all.flatMap(([name, words]) => byWord(name, words)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
