import * as z from "zod";
import type { Catalog } from "../../games/game";
import { accept } from "../../games/result";
import { endpoint, PUBLIC, type ExactEndpoint } from "../http/endpoint";
import type { OpenApiDocument } from "../openapi/document";
import type { Topic } from "../openapi/operation";

const input = z.object({});
const output = z.looseObject({ openapi: z.string() });

/** Serves the OpenAPI document. It takes a function, because it is itself in the list that it describes. */
export function openApiEndpoint(
  listTopics: () => readonly Topic[],
): ExactEndpoint<"GET", "/api/openapi.json", typeof input, typeof output> {
  const built = new WeakMap<Catalog, OpenApiDocument>();
  return endpoint({
    name: "getOpenApi",
    summary: "Get this document",
    method: "GET",
    path: "/api/openapi.json",
    access: PUBLIC,
    input,
    output,
    async run(_, { app }) {
      // Most servers are never asked for the document, so its code loads only now.
      const { documentOf } = await import("../openapi/document");
      const document = built.get(app.catalog) ?? documentOf(listTopics(), app);
      built.set(app.catalog, document);
      return accept(document);
    },
  });
}
