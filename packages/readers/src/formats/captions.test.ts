import * as fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromBytes } from "../read-document.ts";

const read = (content, source = "captions") => documentFromBytes(Buffer.from(content), { source });
const clock = (seconds) => new Date(1000 * seconds).toISOString().slice(11, 23);
const timing = (index) => `${clock(2 * index)} --> ${clock(2 * index + 2)}`;
const vtt = (cues) => `WEBVTT\n\n${cues.map((cue, index) => `${timing(index)}\n${cue}\n`).join("\n")}`;

test.for([
  [
    "any display name, where every cue has one",
    [
      "Dana Lane: Rents rose.",
      "tom's iPad: They fell.",
      "Mia Chen | Alder Council: No.",
      "Dana Lane: Yes.",
      "Caller 2: Why?",
    ],
    ["Dana Lane|Rents rose.", "tom's iPad|They fell.", "Mia Chen|No.", "Dana Lane|Yes.", "Caller 2|Why?"],
  ],
  ["a voice with its surname first", ["<v Lane, Dana (she/her)>Rents rose.</v>"], ["Dana Lane|Rents rose."]],
  [
    "chevrons inside a cue",
    ["&gt;&gt; LANE: Rents rose. &gt;&gt; No.", "They fell."],
    ["LANE|Rents rose.", "null|No.", "null|They fell."],
  ],
  [
    "dashes for two people",
    ["LANE: Why?", "- Rents rose\n- They fell"],
    ["LANE|Why?", "null|Rents rose", "null|They fell"],
  ],
  [
    "a label on its own line",
    ["LANE:\nRents rose.", "[Narrator]\nThey fell."],
    ["LANE|Rents rose.", "Narrator|They fell."],
  ],
  [
    "a word before a colon",
    ["It is late.", "Bonus: Rents fell.", "We know."],
    ["null|It is late.", "null|Bonus: Rents fell.", "null|We know."],
  ],
  [
    "a colon in a wrapped line",
    ["LANE: I say this to", "Congress: Act now.", "ORTIZ: No."],
    ["LANE|I say this to Congress: Act now.", "ORTIZ|No."],
  ],
  [
    "capitals throughout",
    [">> LANE: GO ON.", "AND THEN HE SAID: WAIT."],
    ["LANE|GO ON.", "LANE|AND THEN HE SAID: WAIT."],
  ],
  ["bare pronouns", ["Dana Lane she/her: Rents rose."], ["Dana Lane|Rents rose."]],
  ["an answer that is given twice", ["No.", "No."], ["null|No.", "null|No."]],
  [
    "a blank line inside a cue",
    ["Rents rose\n\nin May.", "Wages fell."],
    ["null|Rents rose in May.", "null|Wages fell."],
  ],
])("%s", async ([, cues, expected]) => {
  expect((await read(vtt(cues))).sentences.map(({ speaker, text }) => `${speaker}|${text}`)).toEqual(expected);
});

test("a title above the first cue is kept", async () => {
  const { sentences } = await read(`The town hall\n\n1\n${timing(0)}\nRents rose\n\n2\n${timing(1)}\nin May.\n`);
  expect(sentences.map(({ text }) => text)).toEqual(["The town hall", "Rents rose in May."]);
});

const FORMATS = {
  vtt,
  rolling: (cues) => vtt(cues.map((cue, index) => [...cues.slice(Math.max(0, index - 1), index), cue].join("\n"))),
  srt: (cues) =>
    cues.map((cue, index) => `${index + 1}\r\n${timing(index).replaceAll(".", ",")}\r\n${cue}\r\n`).join("\r\n"),
  tightSrt: (cues) => cues.map((cue, index) => `${index + 1}\n${timing(index)}\n${cue}\n`).join(""),
  oneLine: (cues) => cues.map((cue, index) => `${timing(index)} ${cue}\n`).join(""),
  positioned: (cues) => vtt(cues).replace(/-->.*/g, "$& align:start position:0%"),
  sbv: (cues) => cues.map((cue, index) => `${timing(index).replace(" --> ", ",")}\n${cue}\n`).join("\n"),
  ttml: (cues) =>
    `<tt:tt xmlns:tt="x" ttp:tickRate="1000"><tt:body>${cues.map((cue, index) => `<tt:p begin="${2000 * index}t"><tt:span>${cue}</tt:span></tt:p>`).join("")}</tt:body></tt:tt>`,
  youTube: (cues) =>
    `<transcript>${cues.map((cue, index) => `<text start="${2 * index}" dur="2">${cue}</text>`).join("")}</transcript>`,
  subStation: (cues) =>
    `[Script Info]\n[Events]\n${cues.map((cue, index) => `Dialogue: 0,${clock(2 * index)},${clock(2 * index + 2)},Default,,0,0,0,,{\\i1}${cue}`).join("\n")}`,
  json: (cues) =>
    JSON.stringify({ segments: cues.map((text, index) => ({ start: 2 * index, end: 2 * index + 2, text })) }),
  copied: (cues) => cues.map((cue, index) => `${clock(2 * index).slice(4, 8)}\n${cue}`).join("\n"),
};

test.for(Object.keys(FORMATS))(
  "%s gives each word once, in order, and each sentence the time of its first cue",
  async (format) => {
    const word = fc.constantFrom(..."the of that it rents rose, 9 1,200 Alder NOTE fell. why? café".split(" "));
    const cue = fc
      .array(word, { minLength: 1, maxLength: 6 })
      .map((words) => `${words.join(" ")} and`.replace(/(?<=[.?]) and$/, ""));
    const property = fc.asyncProperty(fc.uniqueArray(cue, { minLength: 2 }), async (cues) => {
      const { sentences } = await read(FORMATS[format](cues));
      const timed = cues.flatMap((text, index) => text.split(" ").map((said) => ({ said, time: 2 * index })));
      expect(sentences.flatMap(({ text }) => text.split(/\s+/))).toEqual(timed.map(({ said }) => said));
      let position = 0;
      for (const { text, time } of sentences) {
        expect(time).toBe(timed[position].time);
        position += text.split(/\s+/).length;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  },
);
