import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { PHASE_PRODUCTION_BUILD } from "next/constants.js";

const SAFE_HEADERS = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Browsers heed it only over HTTPS, so it does not shut out a LAN.
  "Strict-Transport-Security": "max-age=31536000",
  // A room's address is its key, so no other site is told it.
  "Referrer-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=()",
};

/** The code for formulas and for workbooks. Packs need the server, so the offline copy does without it. */
const ONLY_FOR_PACKS = /Temml|xl\/workbook\.xml/;

/**
 * Tells the service worker which files make up this release. That also changes its bytes, which is
 * how a browser learns of a release.
 * @param {{ distDir: string }} build
 * @returns {Promise<void>}
 */
async function stampServiceWorker({ distDir }) {
  const entries = await readdir(join(distDir, "static"), { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && /\.(js|css|woff2)$/.test(entry.name))
    .map((entry) => relative(distDir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
  const worker = paths.find((path) => path.startsWith("static/service-worker/"));
  if (!worker) throw new Error("The build has no service worker");

  /** @type {string[]} */
  const files = [];
  for (const path of paths.filter((each) => each !== worker)) {
    const content = `${path}${await readFile(join(distDir, path))}`;
    if (!ONLY_FOR_PACKS.test(content)) files.push(`/_next/${path}`);
  }
  const id = createHash("sha256").update(paths.join()).digest("hex").slice(0, 12);
  const source = await readFile(join(distDir, worker), "utf8");
  await writeFile(join(distDir, worker), `self.release=${JSON.stringify({ id, files })};${source}`);
}

/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  // Otherwise a lock file in any folder above would become the root of the traced files.
  outputFileTracingRoot: import.meta.dirname,
  // No image is resized, so the build needs no native library and runs on any system.
  images: { unoptimized: true },
  outputFileTracingExcludes: { "*": ["node_modules/sharp/**", "node_modules/@img/**"] },
  experimental: {
    agentUpgrade: false,
    // On a slow link each request costs as much as 100 KB, so small scripts are merged.
    turbopackChunking: { minChunkSize: 60000 },
  },
  devIndicators: false,
  poweredByHeader: false,
  // `npm run typecheck` does this, so a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@electric-sql/pglite", "redis"],
  compiler: { runAfterProductionCompile: stampServiceWorker },
  headers: async () => [
    {
      source: "/((?!api/).*)",
      headers: Object.entries(SAFE_HEADERS).map(([key, value]) => ({ key, value })),
    },
  ],
};

/**
 * Vercel packs the functions itself, and `next start` warns if it is told of a standalone build.
 * @param {string} phase
 * @returns {import("next").NextConfig}
 */
export default function configFor(phase) {
  const standalone = phase === PHASE_PRODUCTION_BUILD && !process.env.VERCEL;
  return standalone ? { ...config, output: "standalone" } : config;
}
