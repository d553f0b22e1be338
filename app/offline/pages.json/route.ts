import { LISTINGS, REVIEWED, SHAREABLE, TAUGHT } from "@/components/catalog/listings";

export const dynamic = "force-static";

/** The pages that need no server, for the service worker to keep. */
export function GET(): Response {
  const games = Object.entries({
    solo: LISTINGS,
    pass: SHAREABLE,
    learn: TAUGHT,
    review: REVIEWED,
  }).flatMap(([page, listings]) => listings.map(({ id }) => `/${page}/${id}`));
  return Response.json([
    "/",
    "/settings",
    "/how-to-play",
    "/offline",
    "/analysis/y",
    "/daily/y",
    ...games,
  ]);
}
