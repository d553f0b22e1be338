import type { ReactNode } from "react";
import { deviceSplash } from "@/components/pages/splashes";
import { DeviceRoom } from "@/components/pages/DeviceRoom";
import { WithSplash } from "@/components/pages/WithSplash";
import { gameNamedBy, type GameParams } from "../../params";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const { id } = await gameNamedBy(params, (game) => game.passAndPlay);
  return (
    <WithSplash key={id} splash={deviceSplash(id)}>
      <DeviceRoom gameId={id} shared />
    </WithSplash>
  );
}
