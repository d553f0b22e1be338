import type { ReactNode } from "react";
import { pictureOf } from "@/components/catalog/pictures";
import { NewPackRoom } from "@/components/packs/NewPackRoom";
import { NewRoom } from "@/components/pages/NewRoom";
import { gameNamedBy, packNamedBy } from "../../params";

export default async function Page({
  params,
  searchParams,
}: PageProps<"/new/[game]">): Promise<ReactNode> {
  const { id, packs } = await gameNamedBy(params, (game) => game.players !== "one");
  const link = packs ? packNamedBy(await searchParams) : null;
  const game = { gameId: id, picture: pictureOf(id) };
  return link === null ? <NewRoom {...game} /> : <NewPackRoom {...game} link={link} />;
}
