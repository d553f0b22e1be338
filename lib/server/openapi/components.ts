import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { ref, type Note, type Schema, type Term } from "./term";

export type Direction = "input" | "output";

const NOTES = "x-notes";
const STAND_INS = ["View", "Rules", "Action"];

/** Turns zod's schemas into JSON Schemas, and collects those that have a name. */
export class Components {
  readonly schemas: Record<string, Schema> = {};
  private definitions: Record<string, Schema> = {};
  private readonly terms = new Map<unknown, Term>();
  private readonly notes = new Map<unknown, Record<string, Note>>();

  constructor(terms: readonly Term[]) {
    for (const term of terms) {
      this.terms.set(term.schema, term);
      for (const [key, field] of fieldsOf(term.schema)) {
        const note = term.fields?.[key];
        if (note) this.notes.set(field, { ...this.notes.get(field), [key]: note });
      }
    }
  }

  of(schema: z.core.$ZodType, io: Direction): Schema {
    const {
      $schema,
      $defs = {},
      ...converted
    } = z.toJSONSchema(schema, {
      io,
      unrepresentable: "any",
      override: ({ zodSchema, jsonSchema }) => Object.assign(jsonSchema, this.marksFor(zodSchema)),
    });
    this.definitions = $defs;
    return this.tidy(converted, io);
  }

  add(name: string, schema: Schema): Schema {
    const known = this.schemas[name];
    if (known && !isDeepStrictEqual(known, schema))
      throw new Error(`Two different schemas are named ${name}`);
    this.schemas[name] = schema;
    return ref(name);
  }

  resolve(schema: Schema): Schema {
    return this.schemas[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;
  }

  /** One of several components, which generators tell apart by the constant in that field. */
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

  private marksFor(schema: unknown): Schema {
    const { name, about } = this.terms.get(schema) ?? {};
    const notes = fieldsOf(schema).map(([key, field]) => [key, this.notes.get(field)?.[key]]);
    const { examples } = (schema instanceof z.ZodType && schema.meta()) || {};
    return {
      // zod drops the examples of an input that it transforms.
      ...(Array.isArray(examples) && { examples }),
      ...(name && { title: name }),
      ...(about && { description: about }),
      ...(notes.length > 0 && { [NOTES]: Object.fromEntries(notes) }),
    };
  }

  private tidy(marked: Schema, io: Direction): Schema {
    if (marked.$ref) {
      const { $ref, ...beside } = marked;
      const title = $ref.replace("#/$defs/", "");
      const named = this.tidy({ ...this.definitions[title], title }, io);
      return { ...named, ...this.tidy(beside, io) };
    }
    const { title, default: usual, ...rest } = marked;
    const outer = io === "input" && usual !== undefined ? { default: usual } : {};
    if (title && STAND_INS.includes(title)) return ref(title);
    const schema = this.tidyParts(rest, io);
    if (!title) return { ...schema, ...outer };
    // What may be left out of a request is always there in a reply, so the two are different types.
    const hasDefaults = /"default":|Input"/.test(JSON.stringify(schema));
    return { ...this.add(hasDefaults ? `${title}Input` : title, schema), ...outer };
  }

  private tidyParts({ [NOTES]: notes, ...schema }: Schema, io: Direction): Schema {
    const tidy = (part: unknown): Schema => this.tidy({ ...Object(part) }, io);
    const { properties, items, anyOf, oneOf, allOf, additionalProperties } = schema;
    // A reply may gain fields, and a client generated before then must still read it.
    if (additionalProperties === false) delete schema.additionalProperties;
    if (additionalProperties) schema.additionalProperties = tidy(additionalProperties);
    if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
    const fields = Object.entries(properties ?? {}).map(([key, field]) => {
      const note: Note | undefined = Object(notes)[key];
      return [
        key,
        { ...tidy(field), ...(typeof note === "string" ? { description: note } : note) },
      ];
    });
    return {
      ...schema,
      ...(schema.required && { required: schema.required.toSorted() }),
      ...(properties && { properties: Object.fromEntries(fields) }),
      ...(items && { items: tidy(items) }),
      ...(anyOf && { anyOf: anyOf.map(tidy) }),
      ...(allOf && { allOf: allOf.map(tidy) }),
      ...(oneOf && this.union("type", oneOf.map(tidy))),
    };
  }
}

export function fieldsOf(schema: unknown): [string, z.core.$ZodType][] {
  return schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
}
