#!/usr/bin/env node
import { ensureInstalled } from "../scripts/install.mjs";

ensureInstalled({ tools: true });
(await import("tsx/esm/api")).register();
await import(new URL("y/index.ts", import.meta.url).href);
