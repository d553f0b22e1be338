#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { main } from "./command";

/**
 * Passes Next its config as a standalone build's `server.js` does, since such a build cannot load
 * `next.config.mjs`.
 */
function handNextItsConfig(): void {
  const { config } = JSON.parse(readFileSync(".next/required-server-files.json", "utf8"));
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

await main(process.argv.slice(2), handNextItsConfig);
