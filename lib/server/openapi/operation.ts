import { safeParse, type core } from "zod";
import { eventsReply } from "../../api/bots";
import { MAX_BODY_BYTES } from "../http/body";
import type { Endpoint, Quota } from "../http/endpoint";
import { quotasOf, reasonsOf, securityOf, whoMayCall } from "./access";
import { bodyOf, type Sources } from "./body";
import { fieldsOf, ref, type Components, type Schema } from "./components";
import { errorResponses } from "./errors";

/** A heading of the document, and the endpoints under it. */
export type Topic = {
  name: string;
  description: string;
  endpoints: readonly Endpoint[];
  /** Describes the parameters in these endpoints' paths, by name, where that helps. */
  params?: Readonly<Record<string, string>>;
};

type Parameter = {
  name: string;
  in: "path" | "query";
  required: boolean;
  description?: string;
  schema: Schema;
};

const LEGAL: Parameter = {
  name: "legal",
  in: "query",
  required: false,
  description: "Adds `legal` to each view. `1` will do for `true`.",
  schema: { type: "boolean" },
};

const TAB: Parameter = {
  name: "tab",
  in: "query",
  required: false,
  description:
    "Any text that names this client. Its held poll is not answered for a change that it gets in the reply to its own request.",
  schema: { type: "string" },
};

export function operationOf(endpoint: Endpoint, topic: Topic, sources: Sources): object {
  const { name, summary, method, path } = endpoint;
  const query = queryParameters(endpoint, sources.components);
  const legal = takesLegal(endpoint, sources.components) ? [LEGAL] : [];
  const tab = legal.length > 0 && path.startsWith("/api/room/") ? [TAB] : [];
  return {
    operationId: name,
    summary,
    description: describe(endpoint),
    tags: [topic.name],
    security: securityOf(endpoint),
    "x-rate-limits": quotasOf(endpoint),
    parameters: [...pathParameters(path, topic.params), ...query, ...legal, ...tab],
    ...(method === "POST" && { requestBody: bodyOf(endpoint, sources) }),
    responses: {
      ...errorResponses(reasonsOf(endpoint, query.length > 0)),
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

export function pathParameters(path: string, descriptions: Topic["params"] = {}): Parameter[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(({ 1: name = "", index }) => ({
    name,
    in: "path",
    required: true,
    description: descriptions[name] ?? `Names one of \`${path.slice(0, index)}\`.`,
    schema: { type: "string" },
  }));
}

/** A query's values travel as text, but a client should be given the number or boolean that is meant. */
function queryParameters(endpoint: Endpoint, components: Components): Parameter[] {
  const input = endpoint.method === "GET" ? endpoint.input : endpoint.query;
  if (!input) return [];
  const { properties: sent, required = [] } = components.resolve(components.of(input, "input"));
  return fieldsOf(input).map(([name, field]) => {
    const { description, ...read } = components.of(field, "output");
    const isAsSent = !read.type || read.type === "string" || read.type === "array";
    const schema = isAsSent ? Object(sent?.[name]) : read;
    const usual = safeParse(field, undefined).data;
    return {
      name,
      in: "query",
      required: required.includes(name),
      description,
      schema: { ...schema, description: undefined, default: usual === "" ? undefined : usual },
    };
  });
}

/** Whether the reply has views of live rooms. `viewFor` then reads `legal` from the query. */
function takesLegal({ output }: Endpoint, components: Components): boolean {
  const isView = (field: core.$ZodType): boolean =>
    components.of(field, "output").$ref === ref("View").$ref;
  return output === eventsReply || fieldsOf(output).some(([, field]) => isView(field));
}

function successesOf(endpoint: Endpoint, { components }: Sources): object {
  const { output, status = 200, otherReplies, replyType = "application/json" } = endpoint;
  const { fileTypes = [] } = endpoint;
  const schema = replyType.startsWith("image/")
    ? { format: "binary" }
    : components.of(output, "output");
  // Health's own 503 has its usual body, but a stopping server answers 503 with an error.
  const contentOf = (each: string): object => ({
    [replyType]: { schema: Number(each) < 400 ? schema : { anyOf: [schema, ref("Problem")] } },
    ...Object.fromEntries(fileTypes.map((type) => [type, { schema: { format: "binary" } }])),
  });
  const replies = Object.entries({ [status]: "Success.", ...otherReplies });
  return Object.fromEntries(
    replies.map(([each, description]) => [
      each,
      { description, ...(each !== "204" && { content: contentOf(each) }) },
    ]),
  );
}
