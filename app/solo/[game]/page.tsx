import type { ReactNode } from "react";
import { coverOf } from "@/components/catalog/covers";
import { DeviceRoom } from "@/components/pages/DeviceRoom";
import { Opening } from "@/components/pages/Opening";
import { gameNamedBy, type GameParams } from "../../gameParams";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const gameId = await gameNamedBy(params);
  return (
    <Opening key={gameId} cover={coverOf(gameId)}>
      <DeviceRoom gameId={gameId} shared={false} />
    </Opening>
  );
}
