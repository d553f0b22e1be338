import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Pack } from "@/components/packs/own/Pack";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/packs/[id]">): Promise<ReactNode> {
  const { id } = await params;
  return <Pack key={id} id={id} />;
}
