import type { Metadata } from "next";
import type { ReactNode } from "react";
import { plainSplash } from "@/components/pages/splashes";
import { WithSplash } from "@/components/pages/WithSplash";
import { Review } from "@/components/review/Review";
import { gameNamedBy, type GameParams } from "../../params";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: GameParams): Promise<ReactNode> {
  const { id } = await gameNamedBy(params, (game) => game.review);
  return (
    <WithSplash key={id} splash={plainSplash("review")}>
      <Review gameId={id} />
    </WithSplash>
  );
}
