import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pictureOf } from "@/components/catalog/pictures";
import { QuickMatch } from "@/components/quick/QuickMatch";
import { gameNamedBy, type GameParams } from "../../params";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const { id } = await gameNamedBy(params, (game) => game.players === "two");
  return <QuickMatch key={id} gameId={id} picture={pictureOf(id)} />;
}
