export * as tf from "@tensorflow/tfjs-core";
export type { AdamSettings } from "./adam.ts";
export { type Backend, useBackend, useNativeBackend } from "./backend.ts";
export type { CheckpointOptions } from "./checkpoint.ts";
export { installNativeTensorFlow, NATIVE_SOURCES, type NativeSource } from "./install-native.ts";
export { Parameters, type StoredTensors } from "./parameters.ts";
export { splitRows } from "./split-rows.ts";
export { type TrainingPlan, type TrainingResult, train } from "./train.ts";
