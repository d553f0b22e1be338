import { notFound } from "next/navigation";
import type { GameListing } from "@/components/catalog/contract";
import { LISTINGS } from "@/components/catalog/listings";

export type GameParams = { params: Promise<{ game: string }> };

/** The id of the game in a page's address. Any other word is a 404. */
export async function gameNamedBy(
  params: GameParams["params"],
  among: readonly GameListing[] = LISTINGS,
): Promise<string> {
  const { game } = await params;
  return among.some(({ id }) => id === game) ? game : notFound();
}
