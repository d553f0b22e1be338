import { actRequest, createRequest } from "../../api/rooms";
import type { Endpoint } from "../http/endpoint";
import { fieldsOf, pascalCase, ref, type Components, type Schema } from "./components";
import type { Samples } from "./games";

/** What an operation is made from, besides its endpoint. */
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

/** The request body of a POST, with its examples. */
export function bodyOf(endpoint: Endpoint, sources: Sources): object {
  if (endpoint.body === "bytes") return FILE_BODY;
  const { input, bodyShape = input } = endpoint;
  const schema = sources.components.of(bodyShape, "input");
  const least = smallestExample(schema, sources);
  const has = (wanted: unknown): boolean => fieldsOf(input).some(([, field]) => field === wanted);
  const content: Content = has(createRequest.shape.rules)
    ? bodyForEachGame(pascalCase(endpoint.name), schema, sources)
    : has(actRequest.shape.action)
      ? { schema, examples: actionExamples(least, sources) }
      : { schema, examples: { least: { value: least } } };
  return { required: !input.safeParse({}).success, content: { "application/json": content } };
}

/** An example with only the required fields. A made-up `id` or `step` would spoil a reader's first try. */
function smallestExample(schema: Schema, sources: Sources): object {
  const { anyOf, properties, required = [] } = sources.components.resolve(schema);
  if (anyOf?.[0]) return smallestExample(anyOf[0], sources);
  const fields = required.map((key) => [key, exampleOf(Object(properties?.[key]), sources)]);
  return Object.fromEntries(fields);
}

function exampleOf(field: Schema, sources: Sources): unknown {
  const { examples, enum: values, type, items, minimum } = sources.components.resolve(field);
  if (examples ?? values) return (examples ?? values)?.[0];
  if (type === "array") return [exampleOf(Object(items), sources)].filter(Boolean);
  return type === "object" ? smallestExample(field, sources) : minimum;
}

/**
 * A body that opens a room, as a union that ties `rules` to `game`. OpenAPI wants a discriminator
 * to be required, so `game` is, although the server has a default for it.
 */
function bodyForEachGame(name: string, schema: Schema, sources: Sources): Content {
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
  const least = smallestExample(schema, sources);
  const examples = games.map(({ id, seats }) => {
    const rivals = "bot" in least ? {} : { computers: Array(seats.max - 1).fill("easy") };
    return [id, { value: { ...least, game: id, ...rivals } }];
  });
  return {
    schema: components.add(`${name}Request`, components.union("game", variants)),
    examples: Object.fromEntries(examples),
  };
}

function actionExamples(least: object, { samples }: Sources): Examples {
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
