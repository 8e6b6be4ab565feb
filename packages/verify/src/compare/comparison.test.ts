import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../parse/parse.ts";
import { compareClaims } from "./compare-claims.ts";
import { mayBeSynonyms } from "./synonyms.ts";

const between = (ours, theirs) => compareClaims(parse(ours), parse(theirs), { mayStandFor: mayBeSynonyms });

test.each([
  ["number", "60,000", "50,000", "We planted 60,000 trees.", "We planted 50,000 trees."],
  ["number", "by 4 percent", "to 4 percent", "Prices fell by 4 percent.", "Prices fell to 4 percent."],
  ["number", "g", "mg", "A tablet holds 5g of salt.", "A tablet holds 5mg of salt."],
  ["number", "MB", "Mb", "Speeds reach 30 MB a second.", "Speeds reach 30 Mb a second."],
  ["number", "3%", "−3%", "Growth was 3%.", "Growth was −3%."],
  ["number", "<5%", ">5%", "Inflation was <5%.", "Inflation was >5%."],
  ["number", "pm", "am", "The fire began at 7pm.", "The fire began at 7am."],
  ["time", "2019", "2020", "Rents rose in 2019.", "Rents rose in 2020."],
  ["time", "in 2019", "since 2019", "Farmers got aid in 2019.", "Farmers got aid since 2019."],
  ["time", "is", "was", "Denby is the largest port.", "Denby was the largest port."],
  ["place", "West", "", "Coal jobs fell in West Virginia.", "Coal jobs fell in Virginia."],
  ["name", "Bill", "Hillary", "Bill Clinton signed it.", "Hillary Clinton signed it."],
  ["negation", "n’t", "", "Vaccines don’t cause autism.", "Vaccines cause autism."],
  ["wording", "deficit", "debt", "The deficit was $90 billion.", "The debt was $90 billion."],
  ["wording", "with flu", "from flu", "Ten people died with flu.", "Ten people died from flu."],
  ["wording", "", "mice", "The drug reverses baldness.", "The drug reverses baldness in mice."],
])("%s: %j for %j", (kind, ours, theirs, first, second) => {
  expect(between(first, second).differences).toEqual([{ kind, ours, theirs }]);
});

test.each([
  ["Most smokers are cancer patients.", "Most cancer patients are smokers."],
  ["Women earn more than men.", "Men earn more than women."],
  ["Ortiz sued Whitlock.", "Ortiz was sued by Whitlock."],
  ["Ortiz paid $2 million.", "Ortiz was paid $2 million."],
  ["The fare went from $3 to $2.", "The fare went from $2 to $3."],
  ["Women in prison killed ten men.", "Women killed ten men in prison."],
  ["He was born in Leeds and died in York.", "He was born in York and died in Leeds."],
  ["They sell red cars and blue vans.", "They sell blue cars and red vans."],
  ["Smoking is a cause of cancer.", "Smoking is the cause of cancer."],
  ["Denby was building a school.", "Denby built a school."],
  ["Denby has fewer pubs than Tarn.", "Tarn has fewer pubs than Denby."],
])("the same words say something else: %s / %s", (first, second) => {
  expect(between(first, second).differences).not.toEqual([]);
  expect(between(second, first).differences).not.toEqual([]);
});

test.each([
  ["Ortiz sued Whitlock.", "Whitlock was sued by Ortiz."],
  ["In 2019, rents in Leeds rose 9%.", "Rents in Leeds increased by nine percent in 2019."],
  ["Denby's schools took on 300 teachers.", "Schools in Denby hired 300 teachers."],
  ["Visits halved between 2019 and 2021.", "From 2019 to 2021, visits fell by half."],
  ["A quarter of adults are unable to read.", "One in four adults cannot read."],
  ["You get warts from toads.", "Toads cause warts."],
  ["The law covers Ohio and Texas.", "The law covers Texas and Ohio."],
  ["Peñalosa criticised the labour law.", "Penalosa criticized the labor law."],
  ["Ten people died of flu.", "Ten people died from flu."],
  ["Chen gave the Alder Foundation $10,000.", "Chen donated $10,000 to the Alder Foundation."],
  ["TAXES ROSE IN THE U.S.", "Taxes rose in the U.S."],
])("nothing is seen to differ: %s / %s", (first, second) => {
  expect(between(first, second).differences).toEqual([]);
  expect(between(second, first).differences).toEqual([]);
});

test("'last year' is a year once the day is known", () => {
  const differences = (date) =>
    compareClaims(parse("Rents rose last year.", date), parse("Rents rose in 2025."), {}).differences;
  expect(differences("2026-12-31")).toEqual([]);
  expect(differences("2027-01-01")).toEqual([{ kind: "time", ours: "last year", theirs: "2025" }]);
});

test("adding any word that carries meaning, anywhere, is a difference that quotes the text", async () => {
  const words = "In 2024 the council of Denby spent $3 million on new schools".split(" ");
  const extra = fc.constantFrom("not", "private", "allegedly", "Tarn", "if", "may", "17", "before", "?", "†", "per");
  const property = fc.property(fc.nat({ max: words.length }), extra, (place, word) => {
    const text = `${words.toSpliced(place, 0, word).join(" ")}.`;
    const { differences } = between(text, `${words.join(" ")}.`);
    expect(differences).not.toEqual([]);
    for (const { ours } of differences) expect(text).toContain(ours);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
