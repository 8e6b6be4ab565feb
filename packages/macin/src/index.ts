export { documentFromSentences } from "@claims/core";
export type { Article } from "./articles.ts";
export { drawRelevance, drawSelfAttention } from "./figures.ts";
export { loadVectorsFor } from "./load-vectors.ts";
export { articleOf, MacinDetector } from "./macin-detector.ts";
export { type Attention, MacinModel, type MacinSettings } from "./macin-model.ts";
export { PAPER_PRESETS, type PaperPreset, PRESET_NAMES, type PresetName, VARIANTS, type Variant } from "./presets.ts";
export { type MacinTrainingOptions, PAPER_STEPS, trainMacin } from "./train-macin.ts";
export { untrainedMacin } from "./untrained-macin.ts";
