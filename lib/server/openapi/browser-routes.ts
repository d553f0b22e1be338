import { topicOf } from "./topics";

const NEXT_AUTH = `next-auth's, for the browser only: it keeps an account's token in an encrypted
cookie. A program calls \`verifyCode\`, and sends the token that it gets.`;

/** The routes that are not endpoints: method, path, name, summary and the type of the reply. */
const ROUTES = [
  ["get", "/api/auth/csrf", "getCsrfToken", "Get the token that the next two need"],
  [
    "post",
    "/api/auth/callback/credentials",
    "openBrowserSession",
    "Give a mailed code for a cookie",
  ],
  ["post", "/api/auth/signout", "closeBrowserSession", "End the cookie's session"],
  ["get", "/api/auth/session", "getBrowserSession", "Tell whose the cookie is"],
  ["get", "/api/docs", "getDocs", "Show this document in Swagger UI", "text/html"],
  ["get", "/api/docs/{file}", "getDocsFile", "Get Swagger UI's script or its styles", "text/*"],
  ["get", "/offline/pages.json", "listOfflinePages", "List the pages that work offline"],
] as const;

export function browserRoutes(): { method: string; path: string; operation: object }[] {
  return ROUTES.map(([method, path, operationId, summary, type = "application/json"]) => ({
    method,
    path,
    operation: {
      operationId,
      summary,
      ...(path.startsWith("/api/auth/") && { description: NEXT_AUTH }),
      tags: [topicOf(path)?.name],
      security: [],
      parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
        name,
        in: "path",
        required: true,
        description: "Its name.",
        schema: { type: "string" },
      })),
      responses:
        method === "get"
          ? { 200: { description: "Success.", content: { [type]: {} } } }
          : { default: { description: "A redirect that sets the cookie, or an error." } },
    },
  }));
}
