import { MAX_BODY_BYTES } from "../http/body";
import type { Endpoint, Quota } from "../http/endpoint";
import { quotasOf, reasonsOf, securityOf, whoMayCall } from "./access";
import { bodyOf, type Sources } from "./body";
import { errorResponses } from "./errors";
import { parametersOf, queryOf } from "./parameters";
import { ref } from "./term";
import { topicOf } from "./topics";

export function operationOf(endpoint: Endpoint, sources: Sources): object {
  const { name, summary, method, path } = endpoint;
  const hasQuery = queryOf(endpoint, sources.components).length > 0;
  return {
    operationId: name,
    summary,
    description: describe(endpoint),
    tags: [topicOf(path)?.name],
    security: securityOf(endpoint),
    "x-rate-limits": quotasOf(endpoint),
    parameters: parametersOf(endpoint, sources.components),
    ...(method === "POST" && { requestBody: bodyOf(endpoint, sources) }),
    responses: {
      ...errorResponses(reasonsOf(endpoint, hasQuery)),
      ...successesOf(endpoint, sources),
    },
  };
}

function describe(endpoint: Endpoint): string {
  const { held, maxBodyBytes = MAX_BODY_BYTES } = endpoint;
  const limits = quotasOf(endpoint).map(describeQuota);
  return [
    whoMayCall(endpoint),
    held && "It holds the request for up to `wait` seconds, so give the client a longer timeout.",
    maxBodyBytes !== MAX_BODY_BYTES && `Its body may be ${maxBodyBytes / 1024} KB.`,
    limits.length > 0 && `Limits:\n\n${limits.join("\n")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeQuota({ name, max, windowMs, per }: Quota): string {
  return `- \`${name}\`: ${max} in ${windowMs / 1000} s for each ${per}`;
}

function successesOf(endpoint: Endpoint, { components }: Sources): object {
  const { output, status = 200, otherReplies, replyType = "application/json" } = endpoint;
  const schema = components.of(output, "output");
  // Health has a 503 of its own, beside that of a server that is stopping.
  const contentOf = (each: string): object => ({
    [replyType]: { schema: Number(each) < 400 ? schema : { anyOf: [schema, ref("Problem")] } },
  });
  const replies = Object.entries({ [status]: "Success.", ...otherReplies });
  return Object.fromEntries(
    replies.map(([each, description]) => [
      each,
      { description, ...(each !== "204" && { content: contentOf(each) }) },
    ]),
  );
}
