import * as z from "zod";
import type { PackContent } from "../../api/packs";
import { packQuestion } from "../../games/questions/kinds";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import type { Parsed } from "../http/endpoint";
import { mapInSlices } from "../slices";

/** A request that has more questions than can be checked in one slice. */
const longRequest = z.looseObject({ questions: z.array(z.unknown()).min(100) });
const withinLimit = z.object({ questions: z.array(z.unknown()).max(PACK_LIMITS.questions) });

/** Does what `schema.safeParse` does, but checks a long list of questions in slices. */
export async function parseContent<Content extends PackContent>(
  schema: z.ZodType<Content>,
  raw: unknown,
): Promise<Parsed<Content>> {
  const request = longRequest.safeParse(raw).data;
  if (!request) return schema.safeParse(raw);
  const counted = withinLimit.safeParse(request);
  if (!counted.success) return counted;

  const head = schema.safeParse({ ...request, questions: request.questions.slice(0, 1) });
  const issues = [...(head.error?.issues ?? [])];
  const questions = [...(head.data?.questions ?? [])];
  await mapInSlices(request.questions.slice(1), (question, before) => {
    const { data, error } = packQuestion.safeParse(question);
    if (data) questions.push(data);
    for (const issue of error?.issues ?? []) {
      issues.push({ ...issue, path: ["questions", before + 1, ...issue.path] });
    }
  });
  return head.success && issues.length === 0
    ? { success: true, data: { ...head.data, questions } }
    : { success: false, error: new z.ZodError(issues) };
}
