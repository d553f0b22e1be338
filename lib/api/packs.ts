import * as z from "zod";
import { PACK_LIMITS } from "../games/questions/pack-limits";
import { packQuestion } from "../games/questions/kinds";
import { oneLine } from "./name";
import { matchSummary } from "./records";

export const sharedPack = z
  .object({
    name: z.string(),
    choice: z.int().describe("How many of the pack's questions have options."),
    number: z.int().describe("How many of the pack's questions ask for a number."),
  })
  .meta({ id: "SharedPack", description: "What anyone with a pack's link may know of it." });

export const ownPack = sharedPack
  .extend({
    id: z.string(),
    link: z
      .string()
      .describe("Lets anyone play the pack, as the rule `pack`. Its page is `/p/LINK`."),
    revision: z.string().describe("An id that changes with every edit."),
    bytes: z.int().describe("How much of its maker's quota the pack takes."),
    savedAt: z.number(),
  })
  .meta({ id: "Pack" });

const content = z.object({
  name: z
    .string()
    .overwrite(oneLine)
    .min(1)
    .max(PACK_LIMITS.name)
    .meta({ description: "The pack's name.", examples: ["Rivers"] }),
  questions: z
    .array(packQuestion)
    .min(1)
    .max(PACK_LIMITS.questions)
    .meta({
      description: "The questions, as a preview gives them.",
      examples: [[{ text: "Which is longer?", options: ["Nile", "Ebro"], correct: [0] }]],
    }),
});

export const createPackRequest = content.extend({
  id: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe("Any text. A retry with the same id makes no second pack."),
});
export const editPackRequest = content.extend({
  revision: z
    .string()
    .max(64)
    .optional()
    .describe("The revision that was edited. If there is a newer one, the edit is `pack-changed`."),
});

export const packsReply = z.object({ packs: z.array(ownPack) });
export const savedPackReply = z.object({ pack: ownPack });
export const wholePack = savedPackReply.extend({ questions: z.array(packQuestion) });
export const packReply = wholePack.extend({
  url: z
    .string()
    .describe("The page of the pack's link, at an address that other devices can reach."),
});
export const sharedPackReply = z.object({ pack: sharedPack });

export const packResultsReply = z
  .object({
    questions: z
      .array(z.object({ index: z.int(), asked: z.int(), missed: z.int() }))
      .describe(
        "The questions that people have been asked, the most missed first. `index` is a question's place in the pack.",
      ),
    matches: z
      .array(matchSummary)
      .describe("The newest finished matches. The pack's maker may open their replays."),
  })
  .meta({ id: "PackResults" });

export type SharedPack = z.infer<typeof sharedPack>;
export type OwnPack = z.infer<typeof ownPack>;
export type PackContent = z.infer<typeof content>;
export type WholePack = z.infer<typeof wholePack>;
export type PackReply = z.infer<typeof packReply>;
export type PackResultsReply = z.infer<typeof packResultsReply>;
