import { notFound } from "next/navigation";
import { catalog } from "@/lib/games/catalog";

export type GameParams = { params: Promise<{ game: string }> };

/** The id of the game in a page's address. Any other word is a 404. */
export async function gameNamedBy(params: GameParams["params"]): Promise<string> {
  const { game } = await params;
  return catalog.some(({ id }) => id === game) ? game : notFound();
}
