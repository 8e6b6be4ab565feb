import * as fc from "fast-check";
import { expect, test } from "vitest";
import { statementsOf } from "./statements-of.ts";

const asserted = (text) => statementsOf({ text }).flatMap((statement) => (statement.doubt ? [] : statement.text));

test.each([
  ["Well, um, the mill, you know, laid off 800 workers, okay.", "The mill laid off 800 workers."],
  ["To be perfectly honest with you, Denby — and this really matters — lost 12 banks.", "Denby lost 12 banks."],
  ["Fees at, at Corrin tripled.", "Fees at Corrin tripled."],
  ["Denby hired 18, sorry, 80 nurses.", "Denby hired 80 nurses."],
  ["I am angry because Denby closed 11 libraries, and you should be too.", "Denby closed 11 libraries."],
  ["We cut taxes and raised wages by 5 percent.", "We raised wages by 5 percent."],
  ["In Canada, taxes rose, and crime fell by half.", "In Canada, crime fell by half."],
  ["Ann Lee, who runs the port, resigned in May.", "Ann Lee runs the port."],
  ["It breaks my heart that Denby sold its park.", "Denby sold its park."],
  ["Let's talk about the Tarn Bridge. It cost $48 million.", "The Tarn Bridge cost $48 million."],
  ["Take Zentra Telecom. That company paid no tax.", "Zentra Telecom paid no tax."],
  ["I believe it is. Rents fell by 4 percent. I think we should be glad.", "Rents fell by 4 percent."],
])("%s says: %s", (text, statement) => {
  expect(asserted(text)).toContain(statement);
});

test.each([
  ["They say that wind turbines cause cancer.", "Wind turbines cause cancer.", "reported"],
  ["Garlic cures malaria. It does nothing of the kind.", "Garlic cures malaria.", "denied"],
  ["Suppose the worst. The dam burst in 2021.", "The dam burst in 2021.", "supposed"],
  ["Denby has ended homelessness. Well, among veterans.", "Denby has ended homelessness.", "limited"],
  ["Ann Lee has a deputy. She vetoed the bill.", "Ann Lee vetoed the bill.", "guessed"],
  ["Yeah, right, lemons cure cancer.", "Lemons cure cancer.", "denied"],
  ["Sunscreen causes cancer?", "Sunscreen causes cancer?", "asked"],
])("%s casts doubt on: %s", (text, statement, doubt) => {
  expect(statementsOf({ text })).toContainEqual(expect.objectContaining({ text: statement, doubt }));
});

test.each([
  ["Adjusted for inflation, wages fell by 3 percent.", "Wages fell by 3 percent."],
  ["If Denby dumped waste, somebody should go to jail.", "Denby dumped waste."],
  ["Raise the tariff, and the factory will close.", "The factory will close."],
  ["Denby spent $5 million on schools and roads built in 2020.", "Denby spent $5 million on schools."],
  ["You hear it all the time, crime has doubled.", "Crime has doubled."],
  ["As you said, crime has doubled?", "Crime has doubled."],
  ["He did not resign because he was ill.", "He did not resign."],
  ["Half of adults smoked and drank wine.", "Half of adults drank wine."],
  ["Wages grew 9 percent, but only for bankers.", "Wages grew 9 percent."],
])("%s does not say: %s", (text, statement) => {
  expect(asserted(text)).not.toContain(statement);
});

test("the whole statement keeps every figure, name and negation, among any fillers", async () => {
  const kept = ["Denby", "did", "not", "spend", "$4", "million", "in", "2024"];
  const filler = fc.constantFrom("", "", ", um,", ", you know,", ", I mean,", ", like,");
  const property = fc.property(fc.array(filler, { minLength: 7, maxLength: 7 }), (fillers) => {
    const text = `${kept.map((word, place) => word + (fillers[place] ?? "")).join(" ")}.`;
    expect(statementsOf({ text })[0].text).toBe(`${kept.join(" ")}.`);
  });
  await fc.assert(property, { seed: 1 });
});
