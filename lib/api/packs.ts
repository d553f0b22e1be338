import * as z from "zod";
import { PACK_LIMITS } from "../games/questions/pack-limits";
import { packQuestion } from "../questions/packs/question";
import { oneLine } from "./name";
import { matchSummary } from "./records";

/** What anyone with its link may know: its name, and how many questions of each kind it has. */
export const sharedPack = z.object({ name: z.string(), choice: z.int(), number: z.int() });

export const ownPack = sharedPack.extend({
  id: z.string(),
  /** Lets others play it, as the rule `pack`. The app's page for it is `/p/LINK`. */
  link: z.string(),
  /** Changes with every edit. */
  revision: z.string(),
  bytes: z.int(),
  savedAt: z.number(),
});

const content = z.object({
  name: z.string().overwrite(oneLine).min(1).max(PACK_LIMITS.name),
  questions: z.array(packQuestion).min(1).max(PACK_LIMITS.questions),
});

/** A retry with the same `id` makes no second pack. */
export const createPackRequest = content.extend({ id: z.string().min(1).max(64).optional() });
/** With a `revision`, it is refused if the pack has been edited since. */
export const editPackRequest = content.extend({ revision: z.string().max(64).optional() });

export const packsReply = z.object({ packs: z.array(ownPack) });
export const savedPackReply = z.object({ pack: ownPack });
export const wholePack = savedPackReply.extend({ questions: z.array(packQuestion) });
/** `url` is its link's page, at an address that other devices can reach. */
export const packReply = wholePack.extend({ url: z.string() });
export const sharedPackReply = z.object({ pack: sharedPack });

export const packResultsReply = z.object({
  /** Those that people have been asked, the most missed first. `index` is its place in the pack. */
  questions: z.array(z.object({ index: z.int(), asked: z.int(), missed: z.int() })),
  /** The newest of its finished matches, whose replays its maker may open. */
  matches: z.array(matchSummary),
});

export type SharedPack = z.infer<typeof sharedPack>;
export type OwnPack = z.infer<typeof ownPack>;
export type PackContent = z.infer<typeof content>;
export type WholePack = z.infer<typeof wholePack>;
export type PackReply = z.infer<typeof packReply>;
export type PackResultsReply = z.infer<typeof packResultsReply>;
