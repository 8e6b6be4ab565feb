import { fileURLToPath } from "node:url";
import type { Example, TrainingData } from "@claims/checkworthy/train";
import {
  at,
  InputError,
  type LabelledSentence,
  type Random,
  seededRandom,
  shuffled,
  type TaskOptions,
  textKey,
} from "@claims/core";
import * as datasets from "@claims/datasets";
import { folds } from "@claims/eval";
import { documentFromText, readLabelledSentences } from "@claims/readers";
import { clearOf, dateOf } from "./events.ts";

/** Held out to choose the mix of the two judgements: a debate of each party and two speeches. */
const TUNING_TRANSCRIPTS = ["20160414_9dem", "20160226_10_gop", "20170228_trump_address", "20180916_trump_miami"];
const SAMPLES = { politiFact: 2500, snopes: 1000, articles: 700 };

/** What fact-checkers picked, from the sets that are for research only. */
async function researchData(
  random: Random,
  options: TaskOptions,
): Promise<Omit<TrainingData, "tuning"> & Pick<TrainingData["tuning"], "transcripts">> {
  const transcripts = await datasets.loadClef2019("training", options);
  const tuning = transcripts.filter(({ name }) => TUNING_TRANSCRIPTS.includes(name));
  const isClear = clearOf([...tuning, ...(await datasets.loadClef2019("test", options))]);
  const sample = <Item>(items: Item[], count: number): Item[] => shuffled(items, random).slice(0, count);

  // CheckThat! 2024's test sentences are from debates, so claims made in any debate stay out.
  const articles = (await datasets.loadPolitiFact(options)).filter(
    ({ stated }) => !/debate/i.test(stated) && isClear(Date.parse(`${/\w+ \d+, \d{4}/.exec(stated)?.[0]} UTC`)),
  );
  const unquoted = (claim: string): string =>
    claim.replace(/^Says (?:that )?|["“”]/g, "").replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  const checked = [
    ...sample(articles, SAMPLES.politiFact),
    ...sample(await datasets.loadSnopes(options), SAMPLES.snopes),
  ];
  const repeats = (await datasets.loadPolitiFactQueries(options)).filter(({ id }) => isClear(dateOf(id)));
  const repeated = new Set(repeats.map(({ text }) => textKey(text)));
  const tweets = await datasets.loadCheckThat2022Tweets("train", options).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    console.error(`Training without the tweets: ${error.message}`);
    return [];
  });
  const spoken = transcripts.filter((transcript) => !tuning.includes(transcript)).flatMap(({ sentences }) => sentences);
  return {
    examples: [
      ...spoken
        .filter(({ text }) => !repeated.has(textKey(text)))
        .map(({ text, checkWorthy }): Example => (checkWorthy ? { text, claim: 1, picked: 1 } : { text, picked: 0 })),
      ...repeats.map(({ text }) => ({ text, claim: 1, picked: 1 })),
      // Written claims are easy to tell from speech by their style, so they count only half as picked.
      ...checked.map(({ claim }) => ({ text: unquoted(claim), claim: 1, picked: 0.5 })),
      // Many of the tweets that are not worth a check still state a fact.
      ...tweets.map(({ text, checkWorthy }) => ({
        text,
        claim: checkWorthy ? 1 : 0.15,
        picked: checkWorthy ? 0.5 : 0,
      })),
    ],
    unlabelled: sample(articles, SAMPLES.articles).flatMap(({ text }) =>
      documentFromText(text).sentences.map((sentence) => sentence.text),
    ),
    transcripts: tuning.map(({ sentences }) => sentences),
  };
}

/** The data of the shipped detectors, with every test and tuning sentence removed from what is trained on. */
export async function checkworthyRecipe(
  withResearchData: boolean,
  seed: number,
  options: TaskOptions,
): Promise<TrainingData> {
  const claimBuster = await datasets.loadClaimBuster(options);
  const tuningDebates = at(folds([...new Set(claimBuster.map(({ debate }) => debate))], 8), 0).heldOut;
  const claims: LabelledSentence[] = claimBuster.filter(({ debate }) => tuningDebates.includes(debate));
  const everyday = await readLabelledSentences(
    fileURLToPath(new URL("../data/everyday-sentences.tsv", import.meta.url)),
  );
  const research = withResearchData
    ? await researchData(seededRandom(seed), options)
    : { examples: [], unlabelled: [], transcripts: [] };

  const tested = await datasets.loadTestSentenceKeys(options);
  const tuned = new Set([...claims, ...research.transcripts.flat()].map(({ text }) => textKey(text)));
  const isFree = (text: string): boolean => !tested.has(textKey(text)) && !tuned.has(textKey(text));
  // The everyday sentences are few, so they count three times.
  const labelled = [...claimBuster, ...everyday, ...everyday, ...everyday].map(({ text, checkWorthy }) => ({
    text,
    claim: Number(checkWorthy),
  }));
  return {
    examples: [...labelled, ...research.examples].filter(({ text }) => isFree(text)),
    unlabelled: research.unlabelled.filter(isFree),
    tuning: { claims: claims.filter(({ text }) => !tested.has(textKey(text))), transcripts: research.transcripts },
  };
}
