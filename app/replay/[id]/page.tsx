import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Replay } from "@/components/replay/Replay";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/replay/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return <Replay key={id} matchId={id} />;
}
