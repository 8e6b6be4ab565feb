export { RepeatGroups } from "./repeats/repeat-groups.ts";
