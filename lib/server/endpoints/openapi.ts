import * as z from "zod";
import type { Catalog } from "../../games/game";
import { accept } from "../../games/result";
import { endpoint, PUBLIC, type Endpoint } from "../http/endpoint";
import type { OpenApiDocument } from "../openapi/document";

/** Serves the OpenAPI document. It takes a function, because it is itself in the list that it describes. */
export function openApiEndpoint(listEndpoints: () => readonly Endpoint[]): Endpoint {
  const built = new WeakMap<Catalog, OpenApiDocument>();
  return endpoint({
    name: "getOpenApi",
    summary: "Get this document",
    errors: [],
    method: "GET",
    path: "/api/openapi.json",
    access: PUBLIC,
    input: z.object({}),
    output: z.looseObject({ openapi: z.string() }),
    async run(_, { app }) {
      // Most servers are never asked for the document, so its code loads only now.
      const { documentOf } = await import("../openapi/document");
      const document = built.get(app.catalog) ?? documentOf(listEndpoints(), app);
      built.set(app.catalog, document);
      return accept(document);
    },
  });
}
