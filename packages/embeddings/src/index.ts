export { cosine, dot, type Embedder } from "./embedder.ts";
export { DEFAULT_VECTORS, loadWordVectors } from "./word-vectors/load-word-vectors.ts";
