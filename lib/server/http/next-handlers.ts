// The endpoints as Next's route handlers, for serverless hosts and `npm run dev`. Each family of
// paths (`/api`, `/v1`, `/play` and `/metrics`) has one route file in `app`, which exports these.
import { after } from "next/server";
import { ENDPOINTS } from "../endpoints";
import { instance } from "../instance";
import { isWorthCompressing } from "./compress";
import { PREFLIGHT_HEADERS } from "./headers";
import { handle } from "./handle";
import { routerFor, unknownRoute } from "./router";

const findEndpoint = routerFor(ENDPOINTS);

async function serve(request: Request): Promise<Response> {
  const app = await instance();
  // Next hands a HEAD request to the handler for GET.
  const method = request.method === "HEAD" ? "GET" : request.method;
  const endpoint = findEndpoint(method, request.url) ?? unknownRoute;
  const { body, ...init } = await handle(app, endpoint, request);
  for (const job of app.services?.jobs ?? []) if (job.isDue) after(() => job.runIfDue());
  for (const search of app.services?.rooms.searches.handOver() ?? []) after(search);
  // Closing stops Node from reading a refused body for as long as its sender likes.
  const isCutShort = !request.bodyUsed || [408, 413].includes(init.status);
  if (request.body && isCutShort && !app.config.serverless) init.headers.connection = "close";
  // A serverless host compresses outside the function. Next's own server would do so for every reply,
  // however small, unless this tells it not to.
  if (!app.config.serverless && !isWorthCompressing({ body, ...init })) {
    init.headers["cache-control"] += ", no-transform";
  }
  return new Response(body, init);
}

// No endpoint takes the last three, but Next would refuse them with an empty body, not our JSON.
export { serve as GET, serve as POST, serve as PUT, serve as PATCH, serve as DELETE };

export async function OPTIONS(): Promise<Response> {
  return new Response(null, { status: 204, headers: PREFLIGHT_HEADERS });
}
