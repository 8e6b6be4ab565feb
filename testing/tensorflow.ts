import type { TestContext } from "vitest";
import { useBackend } from "../packages/tensor/dist/index.mjs";

export async function needsNativeTensorFlow(context: TestContext): Promise<void> {
  context.skip((await useBackend()) === "wasm", "needs native TensorFlow: claims setup tensorflow");
}
