import type { Metadata } from "next";
import type { ReactNode } from "react";
import { plainSplash } from "@/components/pages/splashes";
import { WithSplash } from "@/components/pages/WithSplash";
import { Replay } from "@/components/replay/Replay";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/replay/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return (
    <WithSplash key={id} splash={plainSplash("replay")}>
      <Replay matchId={id} />
    </WithSplash>
  );
}
