export { type BertOps, bertStates, linearNames } from "./encoder/bert.ts";
export { type BertCheckpoint, readCheckpoint } from "./encoder/checkpoint.ts";
export { type EncoderOptions, type LowRankAdapter, loadEncoder } from "./encoder/load-encoder.ts";
export { cachedModels, type HubModel, MINILM, type ModelSource, modelFolder } from "./encoder/model-folder.ts";
export { loadTokenizer } from "./encoder/tokenizer.ts";
