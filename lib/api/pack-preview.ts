import * as z from "zod";
import { packQuestion } from "../questions/packs/question";

const PACK_FORMATS = ["csv", "xlsx", "gift", "aiken", "opentdb", "json"] as const;

/** Lines count from 1. A sheet's are its rows. */
const remark = z.object({ line: z.int(), message: z.string() });

export const previewReply = z.object({
  /** Null where it could not be told, which a problem then says. */
  format: z.enum(PACK_FORMATS).nullable(),
  /** The file's own title, where it has one. */
  name: z.string().optional(),
  questions: z.array(packQuestion),
  /** Where each question begins. */
  lines: z.array(z.int()),
  /** What was not read, and so is not among the questions. */
  problems: z.array(
    remark.extend({
      /** The beginning of what was there. */
      excerpt: z.string().optional(),
      /** Where it can be read in several ways, each of them, for the person to choose from. */
      readings: z
        .array(z.object({ way: z.string(), label: z.string(), question: packQuestion }))
        .optional(),
      /** With those: how many of the questions come before it. */
      before: z.int().optional(),
    }),
  ),
  /** How many problems have no readings, listed or not. */
  unread: z.int(),
  /** What was left out of a question that was read, such as a picture or partial credit. */
  notes: z.array(remark),
});

export type PreviewReply = z.infer<typeof previewReply>;
