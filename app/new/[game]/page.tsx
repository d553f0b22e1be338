import type { ReactNode } from "react";
import { LISTINGS, ROOM_LISTINGS } from "@/components/catalog/listings";
import { NewPackRoom } from "@/components/packs/NewPackRoom";
import { NewRoom } from "@/components/pages/NewRoom";
import { gameNamedBy } from "../../gameParams";
import { packNamedBy } from "../../packParam";

export default async function Page({
  params,
  searchParams,
}: PageProps<"/new/[game]">): Promise<ReactNode> {
  const gameId = await gameNamedBy(params, ROOM_LISTINGS);
  const link = packNamedBy(await searchParams);
  // A game that runs on the device has no questions.
  const isPacked = link !== null && !LISTINGS.some(({ id }) => id === gameId);
  return isPacked ? <NewPackRoom gameId={gameId} link={link} /> : <NewRoom gameId={gameId} />;
}
