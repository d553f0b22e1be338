import * as z from "zod";
import { oneLine } from "./name";

export const REPORT_REASONS = ["wrong", "outdated", "offensive", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_NOTE_LENGTH = 300;

const report = z.object({
  questionId: z.string().max(64),
  reason: z.enum(REPORT_REASONS),
  note: z.string().overwrite(oneLine).max(REPORT_NOTE_LENGTH).optional(),
});

/** It names a room by its code, or a game for one by its id. */
export const reportRequest = z.union([
  report.extend({ code: z.string().max(32) }),
  report.extend({ matchId: z.guid() }),
]);
