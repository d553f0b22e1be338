import { catalog } from "@/lib/games/catalog";

export const dynamic = "force-static";

/** The pages that need no server, for the service worker to keep. */
export function GET(): Response {
  const solo = catalog.map(({ id }) => `/solo/${id}`);
  return Response.json(["/", "/settings", "/how-to-play", "/offline", ...solo]);
}
