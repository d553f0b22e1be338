import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OwnAnswers } from "@/components/reports/OwnAnswers";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/answers/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return <OwnAnswers key={id} matchId={id} />;
}
