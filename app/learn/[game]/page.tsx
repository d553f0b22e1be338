import type { ReactNode } from "react";
import { Learn } from "@/components/pages/Learn";
import { gameNamedBy, type GameParams } from "../../params";

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const { id } = await gameNamedBy(params, (game) => game.tutorial);
  return <Learn gameId={id} />;
}
