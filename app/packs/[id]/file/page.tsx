import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CorrectedFile } from "@/components/packs/own/CorrectedFile";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/packs/[id]/file">): Promise<ReactNode> {
  const { id } = await params;
  return <CorrectedFile key={id} id={id} />;
}
