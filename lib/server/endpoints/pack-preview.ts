import * as z from "zod";
import { previewReply } from "../../api/pack-preview";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { refuse } from "../../games/result";
import { tooLarge } from "../../questions/packs/read/limit";
import { ANYONE, endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";

/** About what the largest ordinary file takes. */
const READING_MS = 500;
const BUSY_RETRY_MS = 2000;

export const previewPack = endpoint({
  name: "previewPack",
  summary: "Read a file of questions, and save nothing",
  errors: ["server-busy"],
  method: "POST",
  path: "/api/packs/preview",
  access: ANYONE,
  limits: { byPlayer: LIMITS.previewsByPlayer, byAddress: LIMITS.previewsByAddress },
  body: "bytes",
  maxBodyBytes: PACK_LIMITS.fileBytes,
  tooLarge: (locale) => tooLarge("fileBytes", locale),
  input: z.instanceof(Uint8Array),
  output: previewReply,
  async run(bytes, { app, locale, signal }) {
    const read = await app.packFilePool.run({ bytes, locale, budgetMs: READING_MS }, signal);
    return read ?? { ...refuse("server-busy"), retryAfterMs: BUSY_RETRY_MS };
  },
});
