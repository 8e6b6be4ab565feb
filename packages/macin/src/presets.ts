export interface Architecture {
  /** How many sentences a convolution spans. */
  kernel: number;
  /** The channels of the two convolutions over the sentence vectors. */
  local: [number, number];
  /** The channels from the merge on. */
  width: number;
  vectorHidden: number;
  lstm: { units: number; directions: 1 | 2 };
  /** Whether attention has the gate γ on its input, besides λ on its output. */
  inputGate: boolean;
}

/** The readings of the paper's own network. */
export const PAPER_PRESETS = ["paper", "as-written", "small"] as const;
export type PaperPreset = (typeof PAPER_PRESETS)[number];

export const PRESET_NAMES: readonly PresetName[] = [...PAPER_PRESETS, "encoder"];
export type PresetName = PaperPreset | "encoder";

const PAPER: Architecture = {
  kernel: 3,
  local: [256, 512],
  width: 512,
  vectorHidden: 1024,
  lstm: { units: 1024, directions: 1 },
  inputGate: false,
};

export const PRESETS: Record<PaperPreset, Architecture> = {
  /** The network that has the paper's parameter counts. */
  paper: PAPER,
  /** The network that the paper's text describes. */
  "as-written": { ...PAPER, kernel: 4, lstm: { units: 512, directions: 2 }, inputGate: true },
  /** The network in the authors' released notebook. */
  small: { ...PAPER, local: [16, 32], width: 256, vectorHidden: 512, lstm: { units: 256, directions: 1 } },
};

/** What the network learns to produce: the headline's vector, its words, or both. */
export const VARIANTS = ["hv", "ohwv", "combined"] as const;
export type Variant = (typeof VARIANTS)[number];

export const HEADS = 4;
export const VOCABULARY_SIZE = 20_000;
export const MOST_HEADLINE_WORDS = 50;
/** The paper's input length. A longer article is read in equal parts. */
export const MOST_SENTENCES = 500;
