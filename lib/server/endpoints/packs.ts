import { createHash } from "node:crypto";
import * as z from "zod";
import { doneReply } from "../../api/common";
import {
  createPackRequest,
  editPackRequest,
  packReply,
  packResultsReply,
  packsReply,
  previewReply,
  savedPackReply,
  sharedPack,
  sharedPackReply,
  type OwnPack,
} from "../../api/packs";
import type { Locale } from "../../games/game";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { accept, refuse } from "../../games/result";
import { tooLarge } from "../../questions/packs/read/finding";
import { PLAYER_WITH_DATABASE, VISITOR_WITH_DATABASE } from "../accounts/access";
import { ANYONE, DONE, endpoint, type Answer, type PlayerCall } from "../http/endpoint";
import { shareableOrigin } from "../http/origin";
import { LIMITS } from "../limits";
import { parseContent } from "../packs/content";
import { withPacksLocked } from "../packs/lock";
import { resultsOf } from "../packs/results";
import { questionsOf, textOf } from "../packs/revisions";
import {
  deletePacks,
  encodePack,
  ownedPack,
  packsOf,
  playablePack,
  savePack,
} from "../packs/store";
import { adoptPictures } from "../pictures/adopt";
import { keepPictures } from "../pictures/store";
import { jsonInSlices } from "../slices";
import { withStorageQuota } from "../storage-quota";
import type { Drizzle } from "../storage/sql/database";
import { uuidFrom } from "../uuid";
import { PICTURE_ERRORS, QUOTA_ERRORS } from "./errors";
import { recordEndedMatches } from "./record-access";

/** About how long the largest ordinary file takes to read. */
const READING_MS = 500;
const BUSY_RETRY_MS = 2000;

const READING = {
  method: "GET",
  access: PLAYER_WITH_DATABASE,
  input: z.object({}),
  errors: ["pack-not-found"],
  limits: { byPlayer: LIMITS.packReadsByPlayer, byAddress: LIMITS.packReads },
} as const;

const SAVING = {
  method: "POST",
  access: PLAYER_WITH_DATABASE,
  output: savedPackReply,
  peopleOnly: true,
  maxBodyBytes: PACK_LIMITS.savedBytes,
  tooLarge: (locale: Locale) => tooLarge("savedBytes", locale),
  limits: { byPlayer: LIMITS.packSavesByPlayer, byAddress: LIMITS.packSavesByAddress },
} as const;

const SAVE_ERRORS = [
  "pack-quota",

  "too-many-pictures",
  ...QUOTA_ERRORS,
  ...PICTURE_ERRORS,
] as const;

/** Work on the pack in the path. Someone else's is "not found", since its existence may be private. */
function onOwnPack<Output>(
  call: PlayerCall,
  run: (db: Drizzle, pack: OwnPack) => Promise<Answer<Output>>,
): (db: Drizzle) => Promise<Answer<Output>> {
  return async (db) => {
    const pack = await ownedPack(db, call.caller.id, call.params.id ?? "");
    return pack ? run(db, pack) : refuse("pack-not-found");
  };
}

function saved(pack: OwnPack | null): Answer<{ pack: OwnPack }> {
  return pack ? accept({ pack }) : refuse("pack-quota");
}

const previewPack = endpoint({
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
    if (!read) return { ...refuse("server-busy"), retryAfterMs: BUSY_RETRY_MS };
    return read.ok ? accept(await jsonInSlices(read.value)) : read;
  },
});

const myPacks = endpoint({
  ...READING,
  name: "listPacks",
  summary: "List the caller's packs",
  path: "/api/packs",
  output: packsReply,
  run: async (_, { database, caller }) =>
    accept({ packs: await database.query((db) => packsOf(db, caller.id)) }),
});

const createPack = endpoint({
  ...SAVING,
  name: "createPack",
  summary: "Save questions as a new pack",
  errors: SAVE_ERRORS,
  path: "/api/packs",
  input: createPackRequest,
  parse: (raw) => parseContent(createPackRequest, raw),
  async run({ id: requestId, ...content }, call) {
    const { entropy, time } = call.app;
    const ownerId = call.caller.id;
    const hash = createHash("sha256").update(`${ownerId}/${requestId ?? entropy.id()}`);
    const id = uuidFrom(hash.digest("hex"));
    const link = Buffer.from(entropy.seed(), "hex").toString("base64url");
    const saving = { id, link, ownerId, revision: entropy.id(), savedAt: time.now() };
    const repeated = await call.database.query((db) => ownedPack(db, ownerId, id));
    if (repeated) return saved(repeated);
    const adopted = await adoptPictures(call, content.questions);
    if (!adopted.ok) return adopted;
    const encoded = await encodePack({ ...content, questions: adopted.value.questions });
    return withStorageQuota(call, "packs", encoded.bytes, () =>
      keepPictures(call, adopted.value.pictures, "pack", async (db) =>
        saved((await ownedPack(db, ownerId, id)) ?? (await savePack(db, saving, encoded))),
      ),
    );
  },
});

const getPack = endpoint({
  ...READING,
  name: "getPack",
  summary: "Get one of the caller's packs, with its questions and answers",
  path: "/api/packs/{id}",
  output: packReply,
  run: (_, call) =>
    call.database.query(
      onOwnPack(call, async (db, pack) => {
        const url = `${shareableOrigin(call.origin, call.app.config)}/p/${pack.link}`;
        return accept(
          await jsonInSlices({ pack, url, questions: await questionsOf(db, pack.revision) }),
        );
      }),
    ),
});

const editPack = endpoint({
  ...SAVING,
  name: "editPack",
  summary: "Replace a pack's name and questions",
  errors: ["pack-not-found", "pack-changed", ...SAVE_ERRORS],
  path: "/api/packs/{id}/edit",
  input: editPackRequest,
  parse: (raw) => parseContent(editPackRequest, raw),
  async run({ revision, ...content }, call) {
    const adopted = await adoptPictures(call, content.questions);
    if (!adopted.ok) return adopted;
    const encoded = await encodePack({ ...content, questions: adopted.value.questions });
    const edit = onOwnPack(call, async (db, pack) => {
      const isAlike = encoded.name === pack.name && encoded.bytes === pack.bytes;
      const isRepeat = isAlike && encoded.questions === (await textOf(db, pack.revision));
      if (isRepeat) return saved(pack);
      if (revision !== undefined && revision !== pack.revision) return refuse("pack-changed");
      const { entropy, time } = call.app;
      const next = { ownerId: call.caller.id, revision: entropy.id(), savedAt: time.now() };
      return saved(await savePack(db, { ...pack, ...next }, encoded));
    });
    return withStorageQuota(call, "packs", encoded.bytes, () =>
      keepPictures(call, adopted.value.pictures, "pack", edit),
    );
  },
});

const deletePack = endpoint({
  ...READING,
  name: "deletePack",
  summary: "Delete a pack, and end its link",
  method: "POST",
  path: "/api/packs/{id}/delete",
  output: doneReply,
  run: (_, call) =>
    withPacksLocked(
      call.database,
      call.caller.id,
      onOwnPack(call, async (db, pack) => {
        await deletePacks(db, [pack], call.app.time.now());
        return DONE;
      }),
    ),
});

const packResults = endpoint({
  ...READING,
  name: "getPackResults",
  summary: "Get a pack's most missed questions, and its newest matches",
  path: "/api/packs/{id}/results",
  output: packResultsReply,
  async run(_, call) {
    await recordEndedMatches(call);
    return call.database.query(
      onOwnPack(call, async (db, pack) => accept(await resultsOf(db, pack))),
    );
  },
});

const linkedPack = endpoint({
  ...READING,
  name: "getSharedPack",
  summary: "Get the name and size of the pack that a link shares",
  path: "/api/shared-packs/{link}",
  access: VISITOR_WITH_DATABASE,
  output: sharedPackReply,
  async run(_, { database, caller, params }) {
    const pack = await database.query((db) => playablePack(db, caller?.id, params.link ?? ""));
    return pack ? accept({ pack: sharedPack.parse(pack) }) : refuse("pack-not-found");
  },
});

export const packEndpoints = [
  previewPack,
  myPacks,
  createPack,
  getPack,
  editPack,
  deletePack,
  packResults,
  linkedPack,
] as const;
