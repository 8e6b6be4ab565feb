import { at, byChunks, range } from "@claims/core";
import { Tokenizer } from "@huggingface/tokenizers";
import { readModelPart } from "./checkpoint.ts";
import type { Tokens } from "./feeds.ts";

export interface ModelTokenizer {
  /** A text's token ids, with the model's marks at both ends, as equal windows of at most `longest`. None is dropped. */
  windows(text: string, longest: number): number[][];
  pair(first: string, second: string): Tokens;
}

/** BERT's tokenizer reads each word by itself, so a word's ids can be remembered. */
function idsReader(tokenizer: Tokenizer, preTokenizer: unknown): (text: string) => number[] {
  const marks = tokenizer.encode("").ids;
  if (preTokenizer !== "BertPreTokenizer" || marks.length !== 2) return (text) => tokenizer.encode(text).ids;
  const inner = byChunks((word) => tokenizer.encode(word, { add_special_tokens: false }).ids);
  return (text) => [at(marks, 0), ...inner(text), at(marks, 1)];
}

export async function loadTokenizer(folder: string): Promise<ModelTokenizer> {
  const { tokenizer, idsOf } = await readModelPart(folder, "tokenizer.json", (bytes) => {
    const settings = JSON.parse(bytes.toString());
    // Some files ask for padding and cutting to 128 tokens.
    const made = new Tokenizer({ ...settings, padding: null, truncation: null }, {});
    return { tokenizer: made, idsOf: idsReader(made, settings.pre_tokenizer?.type) };
  });
  return {
    windows(text, longest) {
      const ids = idsOf(text);
      if (ids.length <= longest) return [ids];
      const inner = ids.slice(1, -1);
      const count = Math.ceil(inner.length / (longest - 2));
      const boundary = (window: number): number => Math.round((window * inner.length) / count);
      return range(count).map((window) => [
        at(ids, 0),
        ...inner.slice(boundary(window), boundary(window + 1)),
        at(ids, ids.length - 1),
      ]);
    },
    pair(first, second) {
      const { ids, token_type_ids: types } = tokenizer.encode(first, {
        text_pair: second,
        return_token_type_ids: true,
      });
      return { ids, types };
    },
  };
}
