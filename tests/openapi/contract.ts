import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { TOPICS } from "@/lib/server/endpoints";
import { documentOf } from "@/lib/server/openapi/document";
import { testCatalog } from "../support/catalog";
import { dealToy } from "../support/questions";

/** Holds values to an OpenAPI document, by a validator that knows nothing of zod. */
export class Contract {
  // Compiling is most of its cost, and is paid again by every test file.
  private ajv = new Ajv({
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  private compiled = new Map();

  constructor(readonly document) {
    addFormats(this.ajv);
    const schemas = document.components.schemas;
    for (const name in schemas) this.ajv.addSchema(forAjv(schemas[name]), name);
  }

  /** What is wrong with the value, or null. */
  faultsIn(schema, value) {
    if (!this.compiled.has(schema)) this.compiled.set(schema, this.ajv.compile(forAjv(schema)));
    const validate = this.compiled.get(schema);
    return validate(value) ? null : this.ajv.errorsText(validate.errors);
  }

  hold({ method, path }, { status, headers }, reply) {
    const operation = this.document.paths[path][method.toLowerCase()];
    const response = operation.responses[status];
    const undocumented = `${method} ${path}: ${status} ${reply?.error ?? ""} is not as documented`;
    expect(response, undocumented).toBeDefined();
    if (!response.content) return expect(reply, undocumented).toBeNull();

    const { schema, examples } = Object.values(response.content)[0];
    expect(this.faultsIn(schema, reply), undocumented).toBeNull();
    if (reply.error) expect(Object.keys(examples), undocumented).toContain(reply.error);
    if (status !== 429) return;
    expect(operation["x-rate-limits"], undocumented).toContainEqual(
      expect.objectContaining(reply.limit),
    );
    expect(headers["retry-after"]).toMatch(/^\d+$/);
  }
}

/** Each component is registered under its bare name. */
function forAjv(schema) {
  return JSON.parse(JSON.stringify(schema).replaceAll("#/components/schemas/", ""));
}

let shared;

/** That of a `Site`, whose catalog has one game more than the app's. */
export function siteContract() {
  return (shared ??= new Contract(documentOf(TOPICS, { catalog: testCatalog, deal: dealToy })));
}
