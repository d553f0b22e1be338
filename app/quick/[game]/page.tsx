import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PAIRED } from "@/components/catalog/listings";
import { QuickMatch } from "@/components/quick/QuickMatch";
import { gameNamedBy, type GameParams } from "../../gameParams";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const gameId = await gameNamedBy(params, PAIRED);
  return <QuickMatch key={gameId} gameId={gameId} />;
}
