import { at, range } from "@claims/core";
import { Tokenizer } from "@huggingface/tokenizers";
import { readModelPart } from "./checkpoint.ts";
import type { Tokens } from "./feeds.ts";

export interface ModelTokenizer {
  /** A text's token ids, with the model's marks at both ends, as equal windows of at most `longest`. None is dropped. */
  windows(text: string, longest: number): number[][];
  pair(first: string, second: string): Tokens;
}

export async function loadTokenizer(folder: string): Promise<ModelTokenizer> {
  // Some files ask for padding and cutting to 128 tokens.
  const tokenizer = await readModelPart(
    folder,
    "tokenizer.json",
    (bytes) => new Tokenizer({ ...JSON.parse(bytes.toString()), padding: null, truncation: null }, {}),
  );
  return {
    windows(text, longest) {
      const { ids } = tokenizer.encode(text);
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
