import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import swagger from "swagger-ui-dist/package.json";

/** The files of Swagger UI that the page needs, with their types. */
export const VIEWER_FILES: Readonly<Record<string, string>> = {
  "swagger-ui-bundle.js": "text/javascript",
  "swagger-ui.css": "text/css",
};

/** Attributes that a keyboard and a screen reader need, and that Swagger's markup lacks. */
const MISSING_ATTRIBUTES = [
  [".information-container, .scheme-container", "role", "region"],
  [".information-container", "aria-label", "Introduction"],
  [".scheme-container", "aria-label", "Server and token"],
  [".info h3", "aria-level", "2"],
  ["#servers", "aria-label", "Server"],
  [".parameters-col_description > select", "aria-label", "Value"],
  [".examples-select-element", "aria-label", "Example"],
  [".body-param__text", "aria-label", "Request body"],
  ["pre.microlight", "tabindex", "0"],
];

/**
 * "Try it out" leaves out the reader's cookies, so that it does what a program's request would.
 * `DeepLink` is replaced because it puts a link inside a button, where a screen reader cannot reach it.
 */
const SCRIPT = `SwaggerUIBundle({
  url: "/api/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  validatorUrl: null,
  plugins: [() => ({ components: { DeepLink: ({ text }) => text } })],
  requestInterceptor: (request) => (request.loadSpec ? request : { ...request, credentials: "omit" }),
});
new MutationObserver(() => {
  for (const [selector, name, value] of ${JSON.stringify(MISSING_ATTRIBUTES)})
    for (const element of document.querySelectorAll(selector)) element.setAttribute(name, value);
}).observe(document.body, { childList: true, subtree: true });`;

/** Several of Swagger's own colours are too faint to read. */
const STYLE = `body { margin: 0; background: #fff; --lid: #172f57; --green: #1c6b45; --soft: #4c5870; }
body > header { padding: 16px 20px; background: var(--lid); border-bottom: 3px solid #d6a94a; }
body > header a { color: #f8efd9; font: bold 18px sans-serif; }
#docs :is(.info .title small, .opblock-get .opblock-summary-method, .execute, .download-contents) { background: var(--lid); }
#docs .opblock-post .opblock-summary-method { background: var(--green); }
#docs :is(.info a, .info code, .authorize, .cancel) { color: var(--lid); }
#docs :is(.parameter__in, .json-schema-2020-12-expand-deep-button) { color: var(--soft); }
#docs .microlight { background: #111 !important; }
#docs .info :is(p, li) { line-height: 1.5; }
.swagger-ui .info { margin: 24px 0; }
.swagger-ui .info code { overflow-wrap: anywhere; }
.swagger-ui .info summary { padding: 4px 0; cursor: pointer; }
.swagger-ui .opblock-body, .swagger-ui section.models { overflow-x: auto; }
@media (max-width: 640px) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .opblock-tag { flex-wrap: wrap; }
  .swagger-ui .dialog-ux .modal-ux { min-width: 0; width: 94vw; }
  .swagger-ui .auth-container input[type="text"] { min-width: 0; width: 100%; }
}`;

const addressOf = (file: string): string => `/api/docs/${file}?v=${swagger.version}`;

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sobremesa API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${addressOf("swagger-ui.css")}">
<style>${STYLE}</style>
</head>
<body>
<header><a href="/">← Sobremesa</a></header>
<div id="docs"></div>
<noscript>This page needs JavaScript. It shows <a href="/api/openapi.json">openapi.json</a>.</noscript>
<script src="${addressOf("swagger-ui-bundle.js")}"></script>
<script>${SCRIPT}</script>
</body>
</html>`;

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

export function viewerPage(): Response {
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashOf(SCRIPT)}`,
    `style-src 'self' ${hashOf(STYLE)}`,
    "img-src data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return respond(PAGE, "text/html", {
    "cache-control": "no-cache",
    "content-security-policy": policy.join("; "),
    "referrer-policy": "same-origin",
  });
}

/** Next calls this at build time and keeps the replies, so a server does not need the package. */
export async function viewerFile(name: string): Promise<Response> {
  const type = Object.hasOwn(VIEWER_FILES, name) && VIEWER_FILES[name];
  if (!type) return new Response(null, { status: 404 });
  const path = join(
    /* turbopackIgnore: true */ process.cwd(),
    "node_modules/swagger-ui-dist",
    name,
  );
  const text = await readFile(/* turbopackIgnore: true */ path, "utf8");
  return respond(text, type, { "cache-control": "public, max-age=31536000, immutable" });
}

function respond(body: string, type: string, headers: Record<string, string>): Response {
  const common = { "content-type": `${type}; charset=utf-8`, "x-content-type-options": "nosniff" };
  return new Response(body, { headers: { ...common, ...headers } });
}
