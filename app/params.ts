import { notFound } from "next/navigation";
import { findGame, type GameInfo } from "@/components/catalog/games";

export type GameParams = { params: Promise<{ game: string }> };

/** The game that a page's address names. An unknown game, or one without this page, is a 404. */
export async function gameNamedBy(
  params: GameParams["params"],
  hasPage: (game: GameInfo) => unknown,
): Promise<GameInfo> {
  const game = findGame((await params).game);
  return game && hasPage(game) ? game : notFound();
}

/**
 * The pack link in a page's query, or null if it has none. A malformed link becomes one that no pack
 * has, so that the player gets an error and never the built-in questions.
 */
export function packNamedBy({
  pack,
}: Record<string, string | string[] | undefined>): string | null {
  return pack === undefined ? null : (/^[\w-]{1,64}$/.exec(String(pack))?.[0] ?? "none");
}
