import * as z from "zod";
import { doneReply, EXAMPLE_CODE, EXAMPLE_UUID } from "../../api/common";
import { REPORT_NOTE_LENGTH, REPORT_REASONS } from "../../api/constants";
import { oneLine } from "../../api/name";
import { accept, refuse } from "../../games/result";
import { findKnown } from "../../rooms/room";
import { PLAYER_WITH_DATABASE } from "../accounts/access";
import { DONE, endpoint, type PlayerCall } from "../http/endpoint";
import { LIMITS } from "../limits";
import { fileReport } from "../questions/reports";
import { sizeAsJson, withStorageQuota } from "../storage-quota";
import { PLAYER_ERRORS, QUOTA_ERRORS, SOLO_ERRORS } from "./errors";
import { inRoom } from "./room-access";
import { findSolo } from "./solo-access";

const aboutQuestion = z.object({
  questionId: z
    .string()
    .max(64)
    .meta({
      description: "The id of a question that has been revealed in the match.",
      examples: [EXAMPLE_UUID],
    }),
  reason: z.enum(REPORT_REASONS).describe("What is wrong with the question."),
  note: z
    .string()
    .overwrite(oneLine)
    .max(REPORT_NOTE_LENGTH)
    .optional()
    .describe("A note for the site's operator."),
});

const code = z
  .string()
  .max(32)
  .meta({ description: "The room's code.", examples: [EXAMPLE_CODE] });
const matchId = z.guid().describe("The id of the caller's game for one.");

const reportRequest = z.union([
  aboutQuestion.extend({ code }).meta({ id: "RoomReport" }),
  aboutQuestion.extend({ matchId }).meta({ id: "SoloReport" }),
]);

export const reportQuestion = endpoint({
  name: "reportQuestion",
  summary: "Report a built-in question that the caller has been shown the answer to",
  errors: [...PLAYER_ERRORS, ...SOLO_ERRORS, "question-not-found", ...QUOTA_ERRORS],
  method: "POST",
  path: "/api/questions/report",
  access: PLAYER_WITH_DATABASE,
  input: reportRequest,
  output: doneReply,
  peopleOnly: true,
  limits: { byPlayer: LIMITS.reportsByPlayer, byAddress: LIMITS.reportsByAddress },
  async run(input, call) {
    const { app, caller, database } = call;
    const found = await ("code" in input
      ? seatedIn(call, input.code)
      : findSolo(call, input.matchId));
    if (!found.ok) return found;
    const { game, match, rules } = found.value;
    const answers = match && rules.pack === undefined ? game.questions?.answers(match.state) : [];
    const question = answers?.find((each) => each.question.id === input.questionId)?.question;
    if (!question) return refuse("question-not-found");
    const report = { reason: input.reason, note: input.note || null, at: app.time.now() };
    return withStorageQuota(call, "reports", sizeAsJson([question, report]), async () => {
      await database.query((db) => fileReport(db, caller.id, question, report));
      return DONE;
    });
  },
});

async function seatedIn(call: PlayerCall, code: string): ReturnType<typeof findSolo> {
  const seen = await inRoom(call, code, (found) => call.services.rooms.readFresh(found, null));
  if (!seen.ok) return seen;
  return findKnown(seen.value.room, call.caller) ? accept(seen.value.room) : refuse("not-a-player");
}
