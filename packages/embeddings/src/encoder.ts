export { type BertOps, bertStates, linearNames } from "./encoder/bert.ts";
export { type BertCheckpoint, readCheckpoint } from "./encoder/checkpoint.ts";
export { ENTAILMENT, type HubModel, MINILM, RERANKER } from "./encoder/known-models.ts";
export { type CrossEncoder, loadCrossEncoder } from "./encoder/load-cross-encoder.ts";
export { loadEncoder } from "./encoder/load-encoder.ts";
export { cachedModels, type ModelSource, modelFolder } from "./encoder/model-folder.ts";
export type { EncoderOptions, LowRankAdapter } from "./encoder/open-model.ts";
export { loadTokenizer } from "./encoder/tokenizer.ts";
