import type { Metadata } from "next";
import type { ReactNode } from "react";
import { plainCover } from "@/components/pages/covers";
import { Opening } from "@/components/pages/Opening";
import { Replay } from "@/components/replay/Replay";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/replay/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return (
    <Opening key={id} cover={plainCover("replay")}>
      <Replay matchId={id} />
    </Opening>
  );
}
