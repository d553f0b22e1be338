import { safeParse } from "zod";
import { eventsReply } from "../../api/bots";
import { roomView } from "../../rooms/view";
import type { Endpoint } from "../http/endpoint";
import { fieldsOf, type Components } from "./components";
import type { Schema } from "./term";
import { topicOf } from "./topics";

export type Parameter = {
  name: string;
  in: "path" | "query";
  required: boolean;
  description?: string;
  schema: Schema;
};

const PATH_NOTES: Readonly<Record<string, string>> = {
  id: "The id of the bot, the account or the pack.",
  link: "A pack's `link`.",
  matchId: "A view's `matchId`, or a solo game's.",
  board: "A leaderboard's id.",
};

const LEGAL: Parameter = {
  name: "legal",
  in: "query",
  required: false,
  description: "Adds `legal` to each view. `1` will do for `true`.",
  schema: { type: "boolean" },
};

export function parametersOf(endpoint: Endpoint, components: Components): Parameter[] {
  const inPath = [...endpoint.path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]): Parameter => {
    const description = topicOf(endpoint.path)?.params?.[name] ?? PATH_NOTES[name];
    return { name, in: "path", required: true, description, schema: { type: "string" } };
  });
  const showsRoom = fieldsOf(endpoint.output).some(
    ([, field]) => field === roomView || field === eventsReply.shape.turns,
  );
  return [...inPath, ...queryOf(endpoint, components), ...(showsRoom ? [LEGAL] : [])];
}

/** Every value travels as text, but a client should take the number or boolean that it is read as. */
export function queryOf({ method, input }: Endpoint, components: Components): Parameter[] {
  if (method !== "GET") return [];
  const { properties: sent, required = [] } = components.of(input, "input");
  return fieldsOf(input).map(([name, field]) => {
    const { description, ...asText }: Schema = Object(sent?.[name]);
    const { description: _, ...read } = components.of(field, "output");
    const usual = safeParse(field, undefined).data;
    const schema = read.type && read.type !== "string" ? read : asText;
    return {
      name,
      in: "query",
      required: required.includes(name),
      description,
      schema: { ...schema, default: usual === "" ? undefined : usual },
    };
  });
}
