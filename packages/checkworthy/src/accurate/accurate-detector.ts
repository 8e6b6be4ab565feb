import { at, DownloadError, type TaskOptions } from "@claims/core";
import type { Calibration, Judgement } from "../calibration.ts";
import { type FastModel, judgeFast, parseFastModel } from "../fast/fast-model.ts";
import { JudgingDetector } from "../judging-detector.ts";
import { modelFile } from "../model-files.ts";
import { type AccurateSettings, readAccurateModel } from "./accurate-model.ts";
import { type EncoderJudge, loadEncoderJudge } from "./encoder-judge.ts";

/** A fine-tuned encoder, behind a linear model that sets aside what is plainly no claim. Dispose of it when done. */
export class AccurateDetector extends JudgingDetector {
  readonly name = "accurate";
  readonly version: string;
  readonly calibration: Calibration;
  readonly #screen: FastModel;
  readonly #screenMargin: number;
  readonly #encoder: EncoderJudge;

  constructor({ calibration, screen }: AccurateSettings, encoder: EncoderJudge, version: string) {
    super();
    this.version = version;
    this.calibration = calibration;
    this.#screen = parseFastModel(screen.model, "the screening model");
    this.#screenMargin = screen.margin;
    this.#encoder = encoder;
  }

  /** Without a path, the model that comes with the package. The first use downloads the base encoder. */
  static async load(path?: string, options: TaskOptions = {}): Promise<AccurateDetector> {
    const { settings, tensors, sha256 } = await readAccurateModel(modelFile("accurate", path));
    const encoder = await loadEncoderJudge(settings, tensors, options).catch((cause) => {
      if (!(cause instanceof DownloadError)) throw cause;
      throw new DownloadError(
        "the accurate detector",
        `needs a download, and ${cause.message}, or use --detector fast, which needs none`,
        { cause },
      );
    });
    return new AccurateDetector(settings, encoder, sha256.slice(0, 12));
  }

  async judge(texts: readonly string[], options?: TaskOptions): Promise<Judgement[]> {
    const margins = texts.map((text) => judgeFast(this.#screen, text).claim - this.#screen.calibration.border);
    const isWorthReading = (margin: number): boolean => margin >= -this.#screenMargin;
    const read = await this.#encoder.judge(
      texts.filter((_, index) => isWorthReading(at(margins, index))),
      options,
    );
    const { border, pickedCentre } = this.calibration;
    let next = 0;
    return margins.map((margin) =>
      isWorthReading(margin) ? at(read, next++) : { claim: border + margin, picked: pickedCentre + margin },
    );
  }

  dispose(): void {
    this.#encoder.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
