import type { Metadata } from "next";
import type { ReactNode } from "react";
import { REVIEWED } from "@/components/catalog/listings";
import { plainCover } from "@/components/pages/covers";
import { Opening } from "@/components/pages/Opening";
import { Review } from "@/components/review/Review";
import { gameNamedBy, type GameParams } from "../../gameParams";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const gameId = await gameNamedBy(params, REVIEWED);
  return (
    <Opening key={gameId} cover={plainCover("review")}>
      <Review gameId={gameId} />
    </Opening>
  );
}
