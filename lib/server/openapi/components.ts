import { isDeepStrictEqual } from "node:util";
import * as z from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

/** Whether a schema describes what a caller sends, or what the server gives back. */
export type Direction = "input" | "output";

/**
 * The zod schemas with these ids accept nearly anything, because the room's game checks the rest.
 * `games.ts` writes the components with these names, as unions over every game.
 */
const UNIONS_OVER_GAMES = ["View", "Rules", "Action"];

/** Turns zod schemas into JSON Schemas. One that has `.meta({ id })` becomes a named component. */
export class Components {
  readonly schemas: Record<string, Schema> = {};

  of(schema: z.core.$ZodType, io: Direction): Schema {
    const {
      $schema,
      $defs = {},
      ...root
    } = z.toJSONSchema(schema, { io, unrepresentable: "any", override: keepExamples });
    return this.adapt(root, $defs, io);
  }

  /** Adds a component, and returns a reference to it. */
  add(name: string, schema: Schema): Schema {
    const known = this.schemas[name];
    if (known && !isDeepStrictEqual(known, schema))
      throw new Error(`Two different schemas are named ${name}`);
    this.schemas[name] = schema;
    return ref(name);
  }

  /** The component that a schema refers to, or the schema itself if it is not a reference. */
  resolve(schema: Schema): Schema {
    return this.schemas[nameIn(schema.$ref ?? "")] ?? schema;
  }

  /** A union of components, which generated clients tell apart by the constant in one field. */
  union(propertyName: string, oneOf: Schema[]): Schema {
    const mapping = oneOf.map((each) => [this.constantIn(each, propertyName), each.$ref]);
    const isTagged = mapping.every(([value, target]) => value && target);
    return isTagged
      ? { oneOf, discriminator: { propertyName, mapping: Object.fromEntries(mapping) } }
      : { oneOf };
  }

  private constantIn(schema: Schema, key: string): unknown {
    const { allOf, ...own } = this.resolve(schema);
    const field = (allOf?.at(-1) ?? own).properties?.[key];
    return typeof field === "object" ? field.const : undefined;
  }

  /** Moves zod's `$defs` into the components, and drops the keywords that would mislead a client. */
  private adapt(original: Schema, $defs: Record<string, Schema>, io: Direction): Schema {
    const adapt = (part: unknown): Schema => this.adapt(Object(part), $defs, io);
    const {
      $ref,
      required,
      properties,
      items,
      anyOf,
      oneOf,
      allOf,
      additionalProperties,
      ...rest
    } = original;
    if (io === "output") delete rest.default;
    if (rest.minimum === Number.MIN_SAFE_INTEGER) delete rest.minimum;
    if (rest.maximum === Number.MAX_SAFE_INTEGER) delete rest.maximum;
    const fields = Object.entries(properties ?? {}).map(([key, field]) => [key, adapt(field)]);
    return {
      ...($ref && this.addNamed(nameIn($ref), () => adapt($defs[nameIn($ref)]))),
      ...rest,
      ...(properties && { properties: Object.fromEntries(fields) }),
      ...(required && { required: required.toSorted() }),
      // `false` is left out: a reply may gain fields, and an older client must still read it.
      ...(additionalProperties && { additionalProperties: adapt(additionalProperties) }),
      ...(items && { items: adapt(items) }),
      ...(anyOf && { anyOf: anyOf.map(adapt) }),
      ...(allOf && { allOf: allOf.map(adapt) }),
      ...(oneOf && this.union("type", oneOf.map(adapt))),
    };
  }

  private addNamed(id: string, define: () => Schema): Schema {
    if (UNIONS_OVER_GAMES.includes(id)) return ref(id);
    const schema = define();
    // A field with a default is optional in a request and present in a reply, so those are two types.
    const hasDefaults = /"default":|Input"/.test(JSON.stringify(schema));
    return this.add(hasDefaults ? `${id}Input` : id, schema);
  }
}

/** zod drops the examples of an input that it transforms, but ours are written as they are sent. */
function keepExamples({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodType;
  jsonSchema: Schema;
}): void {
  const examples = z.globalRegistry.get(zodSchema)?.examples;
  if (Array.isArray(examples)) jsonSchema.examples = examples;
}

export function ref(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

function nameIn(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

export function fieldsOf(schema: unknown): [string, z.core.$ZodType][] {
  return schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
}

export function pascalCase(id: string): string {
  return id.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** A list of words as code, in Markdown. */
export function quoted(words: readonly string[]): string {
  return words.map((word) => `\`${word}\``).join(", ");
}
