import type { HeadlineSet } from "@claims/datasets";
import type { Variant } from "@claims/macin";

/** Precision, recall and F1 as Pathak et al. print them. */
export interface Published {
  cdc: number[];
  dnf: number[];
}

export const PAPER_SPACY: Published = { cdc: [0.09, 0.14, 0.11], dnf: [0.33, 0.42, 0.37] };
export const PAPER_LEVY: Published = { cdc: [0.23], dnf: [] };

export const PAPER_MACIN: Record<HeadlineSet, Record<Variant, Published>> = {
  cdc: {
    hv: { cdc: [0.18, 0.08, 0.11], dnf: [0.39, 0.53, 0.45] },
    ohwv: { cdc: [0.25, 0.1, 0.15], dnf: [0.4, 0.54, 0.46] },
    combined: { cdc: [0.26, 0.11, 0.16], dnf: [0.42, 0.57, 0.48] },
  },
  "dnf-700": {
    hv: { cdc: [0.2, 0.09, 0.12], dnf: [0.37, 0.54, 0.44] },
    ohwv: { cdc: [0.19, 0.08, 0.11], dnf: [0.4, 0.5, 0.44] },
    combined: { cdc: [0.28, 0.12, 0.16], dnf: [0.41, 0.55, 0.47] },
  },
  "dnf-300": {
    // The paper's 0.48 is a misprint: its precision and recall give 0.45.
    hv: { cdc: [0.19, 0.08, 0.11], dnf: [0.39, 0.53, 0.48] },
    ohwv: { cdc: [0.25, 0.11, 0.15], dnf: [0.38, 0.53, 0.45] },
    combined: { cdc: [0.24, 0.1, 0.14], dnf: [0.42, 0.57, 0.48] },
  },
};
