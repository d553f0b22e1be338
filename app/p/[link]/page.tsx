import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Shared } from "@/components/packs/Shared";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/p/[link]">): Promise<ReactNode> {
  const { link } = await params;
  return <Shared key={link} link={link} />;
}
