import { expect, test } from "vitest";
import { asResource } from "./resource.ts";

test("`using` calls an object's own dispose, and accepts one that has none", () => {
  const held = {
    freed: 0,
    dispose() {
      this.freed++;
    },
  };
  {
    using resource = asResource(held);
    using plain = asResource({ name: "plain" });
    expect([resource.freed, plain.name]).toEqual([0, "plain"]);
  }
  expect(held.freed).toBe(1);
});
