import type { ReactNode } from "react";
import { SoloRoom } from "@/components/pages/SoloRoom";
import { gameNamedBy, type GameParams } from "../../gameParams";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  return <SoloRoom gameId={await gameNamedBy(params)} />;
}
