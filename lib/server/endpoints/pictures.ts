import { LRUCache } from "lru-cache";
import * as z from "zod";
import { pictureReply } from "../../api/pictures";
import { MB } from "../../games/questions/pack-limits";
import { accept, refuse } from "../../games/result";
import { PICTURE_LIMITS, PICTURES_PATH } from "../../questions/packs/pictures";
import { PLAYER_WITH_DATABASE } from "../accounts/access";
import type { App } from "../app";
import { endpoint, PUBLIC } from "../http/endpoint";
import { LIMITS } from "../limits";
import { oncePer } from "../once";
import { adopterOf, checkPicture } from "../pictures/adopt";
import { keepPictures } from "../pictures/keep";
import { readPicture, type PictureFile } from "../pictures/store";
import { MINUTE_MS } from "../time";
import { isUuid } from "../uuid";
import { PICTURE_ERRORS } from "./errors";

const PICTURE_HEADERS = {
  // An address never gets other bytes. A shared cache asks again each hour, so that it learns of a
  // deletion.
  "cache-control": "public, max-age=31536000, s-maxage=3600, immutable",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  "x-robots-tag": "noindex",
};

/**
 * A whole class asks for a picture in the same second. Those who ask while it is being read share
 * that read, and only the first is counted against their address.
 */
const recentOf = oncePer(
  ({ storage, services, time }: App) =>
    new LRUCache<string, PictureFile, { address: string }>({
      maxSize: 64 * MB,
      sizeCalculation: ({ data }) => data.length + 1024,
      // This is how long a deleted picture may still be served.
      ttl: MINUTE_MS,
      ttlResolution: 0,
      perf: time,
      ignoreFetchAbort: true,
      async fetchMethod(id, _, { context }) {
        await services?.limiter.spend(LIMITS.pictureReads, context.address);
        return storage.database?.query((db) => readPicture(db, id));
      },
    }),
);

const uploadPicture = endpoint({
  name: "uploadPicture",
  summary: "Store a JPEG, PNG, WebP or GIF, for a question in a pack",
  errors: PICTURE_ERRORS,
  method: "POST",
  path: "/api/pictures",
  access: PLAYER_WITH_DATABASE,
  peopleOnly: true,
  limits: { byPlayer: LIMITS.picturesByPlayer, byAddress: LIMITS.picturesByAddress },
  body: "bytes",
  maxBodyBytes: PICTURE_LIMITS.bytes,
  tooLarge: () => refuse("picture-too-large"),
  input: z.instanceof(Uint8Array),
  output: pictureReply,
  async run(file, call) {
    const checked = checkPicture(Buffer.from(file));
    if (!checked.ok) return checked;
    const adopt = await adopterOf(call, [checked.value]);
    const adopted = adopt(checked.value);
    const picture = { url: PICTURES_PATH + adopted.id, type: adopted.type, bytes: adopted.bytes };
    return keepPictures(call, [adopted], "draft", async () => accept({ picture }));
  },
});

const getPicture = endpoint({
  name: "getPicture",
  summary: "Get a question's picture",
  errors: ["picture-not-found", "storage-unreachable", { ...LIMITS.pictureReads, per: "address" }],
  method: "GET",
  path: "/api/pictures/{pictureId}",
  access: PUBLIC,
  input: z.object({}),
  output: z.instanceof(Uint8Array),
  replyType: "image/*",
  async run(_, { app, address, params: { pictureId = "" } }) {
    if (!isUuid(pictureId)) return refuse("picture-not-found");
    const recent = recentOf(app);
    const limited = app.services?.limiter.check(LIMITS.pictureReads, address);
    if (limited && !recent.has(pictureId)) return limited;
    const picture = await recent.fetch(pictureId, { context: { address } });
    if (!picture) return refuse("picture-not-found");
    return {
      ...accept(picture.data),
      headers: { ...PICTURE_HEADERS, "content-type": picture.type },
    };
  },
});

export const pictureEndpoints = [uploadPicture, getPicture] as const;
