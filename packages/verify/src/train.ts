export { type HeldOutScore, trainSentenceKinds } from "./kinds/train-sentence-kinds.ts";
