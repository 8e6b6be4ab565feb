#!/usr/bin/env node
// The command of an install from git, which prepare.js has bundled unless npm was told to run no scripts.

import { existsSync } from "node:fs";

const bundled = new URL("../../../bundle/bin/claims.js", import.meta.url);
if (existsSync(bundled)) await import(bundled);
else {
  console.error(
    "claims: this install was not built; uninstall it, and install it again with npm install --ignore-scripts=false",
  );
  process.exitCode = 1;
}
