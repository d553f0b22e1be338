import { actRequest, createRequest } from "../../api/rooms";
import type { Endpoint } from "../http/endpoint";
import { fieldsOf, type Components } from "./components";
import type { Samples } from "./game-schemas";
import { pascalCase, ref, type Schema } from "./term";

export type Sources = { components: Components; samples: Samples };

type Examples = Record<string, { value: object }>;
type Content = { schema: Schema; examples?: Examples };

const FILE_BODY = {
  required: true,
  description: "The file itself, and not a form. Its content type is ignored.",
  content: {
    "application/octet-stream": { schema: { type: "string", format: "binary" } },
    "text/plain": { schema: { type: "string" } },
  },
};

export function bodyOf(endpoint: Endpoint, sources: Sources): object {
  if (endpoint.body === "bytes") return FILE_BODY;
  const { input, bodyShape = input } = endpoint;
  const schema = sources.components.of(bodyShape, "input");
  const least = leastOf(schema, sources);
  const has = (wanted: unknown): boolean => fieldsOf(input).some(([, field]) => field === wanted);
  const content: Content = has(createRequest.shape.rules)
    ? forEachGame(pascalCase(endpoint.name), schema, sources)
    : has(actRequest.shape.action)
      ? { schema, examples: everyAction(least, sources) }
      : { schema, examples: { least: { value: least } } };
  return { required: !input.safeParse({}).success, content: { "application/json": content } };
}

/** A request with only what it must have, as a made-up `id` or `step` would spoil a first try. */
function leastOf(schema: Schema, sources: Sources): object {
  const { anyOf, properties, required = [] } = sources.components.resolve(schema);
  if (anyOf?.[0]) return leastOf(anyOf[0], sources);
  const fields = required.map((key) => [key, valueOf(Object(properties?.[key]), sources)]);
  return Object.fromEntries(fields);
}

function valueOf(field: Schema, sources: Sources): unknown {
  const { examples, enum: values, type, items, minimum } = sources.components.resolve(field);
  if (examples ?? values) return (examples ?? values)?.[0];
  if (type === "array") return [valueOf(Object(items), sources)].filter(Boolean);
  return type === "object" ? leastOf(field, sources) : minimum;
}

/** Ties `rules` to `game`. A discriminator must be required, though `game` may have a default. */
function forEachGame(name: string, schema: Schema, sources: Sources): Content {
  const { components, samples } = sources;
  const games = [...samples.keys()].filter(({ seats }) => seats.max > 1);
  const variants = games.map(({ id, seats }) => {
    const computers = { ...Object(schema.properties?.computers), maxItems: seats.max - 1 };
    const rules = ref(`${pascalCase(id)}RulesInput`);
    return components.add(pascalCase(id) + name, {
      ...schema,
      properties: { ...schema.properties, game: { type: "string", const: id }, rules, computers },
      required: [...new Set(["game", ...(schema.required ?? [])])],
    });
  });
  const least = leastOf(schema, sources);
  const examples = games.map(({ id, seats }) => {
    const rivals = "bot" in least ? {} : { computers: Array(seats.max - 1).fill("easy") };
    return [id, { value: { ...least, game: id, ...rivals } }];
  });
  return {
    schema: components.add(`${name}Request`, components.union("game", variants)),
    examples: Object.fromEntries(examples),
  };
}

function everyAction(least: object, { samples }: Sources): Examples {
  const played = [...samples]
    .filter(([{ seats }]) => seats.max > 1)
    .flatMap(([{ id }, { actions }]) =>
      actions.map((action, index) => [`${id} ${index + 1}: ${action.type}`, action] as const),
    );
  return Object.fromEntries(
    [...played, ["resign", { type: "resign" }] as const].map(([name, action]) => [
      name,
      { value: { ...least, action } },
    ]),
  );
}
