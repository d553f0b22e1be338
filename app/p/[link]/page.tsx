import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Shared } from "@/components/packs/Shared";
import { plainSplash } from "@/components/pages/splashes";
import { WithSplash } from "@/components/pages/WithSplash";

export const metadata: Metadata = { robots: { index: false } };

export default async function Page({ params }: PageProps<"/p/[link]">): Promise<ReactNode> {
  const { link } = await params;
  return (
    <WithSplash key={link} splash={plainSplash("pack")}>
      <Shared link={link} />
    </WithSplash>
  );
}
