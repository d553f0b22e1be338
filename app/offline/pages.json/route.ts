import { GAMES } from "@/components/catalog/games";

export const dynamic = "force-static";

/** The pages that need no server, for the service worker to keep. */
export function GET(): Response {
  const ofGames = GAMES.flatMap((game) => [
    ...(game.offlinePages ?? []),
    game.onDevice && `/solo/${game.id}`,
    game.passAndPlay && `/pass/${game.id}`,
    game.tutorial && `/learn/${game.id}`,
    game.review && `/review/${game.id}`,
  ]).filter(Boolean);
  return Response.json(["/", "/settings", "/how-to-play", "/offline", ...new Set(ofGames)]);
}
