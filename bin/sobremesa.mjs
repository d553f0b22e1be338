#!/usr/bin/env node
// The `sobremesa` command in a checkout. In the npm package, the entry point is packaged.ts.
import { ensureBuilt } from "../scripts/build.mjs";
import { ensureInstalled } from "../scripts/install.mjs";

ensureInstalled({ tools: true });
(await import("tsx/esm/api")).register();
const { main } = await import(new URL("command.ts", import.meta.url).href);

await main(process.argv.slice(2), ensureBuilt);
