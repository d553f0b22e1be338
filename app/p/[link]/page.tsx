import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Shared } from "@/components/packs/Shared";
import { plainCover } from "@/components/pages/covers";
import { Opening } from "@/components/pages/Opening";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/p/[link]">): Promise<ReactNode> {
  const { link } = await params;
  return (
    <Opening key={link} cover={plainCover("pack")}>
      <Shared link={link} />
    </Opening>
  );
}
