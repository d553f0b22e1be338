import type { ReactNode } from "react";
import { SHAREABLE } from "@/components/catalog/listings";
import { DeviceRoom } from "@/components/pages/DeviceRoom";
import { gameNamedBy, type GameParams } from "../../gameParams";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  return <DeviceRoom gameId={await gameNamedBy(params, SHAREABLE)} shared />;
}
