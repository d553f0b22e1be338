import { createHash } from "node:crypto";
import * as z from "zod";
import { doneReply } from "../../api/common";
import {
  createPackRequest,
  editPackRequest,
  getPackRequest,
  packReply,
  packResultsReply,
  packsReply,
  previewQuery,
  previewReply,
  savedPackReply,
  sharedPack,
  sharedPackReply,
  type OwnPack,
} from "../../api/packs";
import type { Locale } from "../../games/game";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { accept, refuse, type Result } from "../../games/result";
import { tooLarge } from "../../questions/packs/read/finding";
import { withoutId } from "../../questions/packs/recognise";
import { PLAYER_WITH_DATABASE, VISITOR_WITH_DATABASE, type DatabaseCall } from "../accounts/access";
import {
  ANYONE,
  DONE,
  endpoint,
  invalidRequest,
  queryFields,
  type Answer,
  type PlayerCall,
} from "../http/endpoint";
import { shareableOrigin } from "../http/origin";
import { LIMITS } from "../limits";
import { parseContent } from "../packs/content";
import { identify, type Identified } from "../packs/identity";
import { withPacksLocked } from "../packs/lock";
import { usableCounts } from "../packs/playing";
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
import { keepPictures } from "../pictures/keep";
import { jsonInSlices } from "../slices";
import { withStorageQuota } from "../storage-quota";
import type { Drizzle } from "../storage/sql/database";
import { uuidFrom } from "../uuid";
import { PICTURE_ERRORS, QUOTA_ERRORS } from "./errors";
import { recordEndedMatches } from "./record-access";

/** About how long the largest ordinary file takes to read. */
const READING_MS = 500;
const BUSY_RETRY_MS = 2000;
const ID_BYTES = 24;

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

async function readOwnPack({
  database,
  caller,
  params,
}: DatabaseCall & PlayerCall): Promise<
  Result<{ pack: OwnPack; questions: Identified[] }, "pack-not-found">
> {
  const pack = await database.query((db) => ownedPack(db, caller.id, params.id ?? ""));
  if (!pack) return refuse("pack-not-found");
  return accept({ pack, questions: await database.query((db) => questionsOf(db, pack.revision)) });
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
  query: previewQuery,
  output: previewReply,
  async run(bytes, { app, locale, query, signal }) {
    const { data: choices, error } = previewQuery.safeParse(queryFields(query));
    if (error) return invalidRequest(error);
    const task = { bytes, locale, choices, budgetMs: READING_MS };
    const read = await app.packFilePool.run(task, signal);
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
    const questions = await identify(adopted.value.questions, [], saving.revision);
    const encoded = await encodePack({ ...content, questions });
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
  input: getPackRequest,
  output: packReply,
  async run({ ids }, call) {
    const read = await readOwnPack(call);
    if (!read.ok) return read;
    const { pack } = read.value;
    const url = `${shareableOrigin(call.origin, call.app.config)}/p/${pack.link}`;
    const usable = await usableCounts(call, pack);
    const questions = ids ? read.value.questions : read.value.questions.map(withoutId);
    return accept(await jsonInSlices({ pack, questions, url, usable }));
  },
});

const editPack = endpoint({
  ...SAVING,
  name: "editPack",
  summary: "Replace a pack's name and questions",
  errors: ["pack-not-found", "pack-changed", ...SAVE_ERRORS],
  path: "/api/packs/{id}/edit",
  input: editPackRequest,
  // A pack that was just under the limit comes back with an id in each question.
  maxBodyBytes: PACK_LIMITS.savedBytes + PACK_LIMITS.questions * ID_BYTES,
  parse: (raw) => parseContent(editPackRequest, raw),
  async run({ revision, ...content }, call) {
    const before = await readOwnPack(call);
    if (!before.ok) return before;
    const adopted = await adoptPictures(call, content.questions);
    if (!adopted.ok) return adopted;
    const { entropy, time } = call.app;
    const nextRevision = entropy.id();
    const questions = await identify(adopted.value.questions, before.value.questions, nextRevision);
    const encoded = await encodePack({ ...content, questions });
    const edit = onOwnPack(call, async (db, pack) => {
      const isAlike = encoded.name === pack.name && encoded.bytes === pack.bytes;
      const isRepeat = isAlike && encoded.questions === (await textOf(db, pack.revision));
      if (isRepeat) return saved(pack);
      if (revision !== undefined && revision !== pack.revision) return refuse("pack-changed");
      const next = { ownerId: call.caller.id, revision: nextRevision, savedAt: time.now() };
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
  summary: "Get how often each of a pack's questions is missed, and its newest matches",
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
  async run(_, call) {
    const { database, caller, params } = call;
    const pack = await database.query((db) => playablePack(db, caller?.id, params.link ?? ""));
    if (!pack) return refuse("pack-not-found");
    return accept({ pack: sharedPack.parse(pack), usable: await usableCounts(call, pack) });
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
