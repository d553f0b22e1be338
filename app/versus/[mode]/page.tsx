import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { WithSplash } from "@/components/pages/WithSplash";
import { soloSplash } from "@/components/versus/soloSplash";
import { Solo } from "@/components/versus/solo/Solo";
import { SOLO_MODES } from "@/lib/games/versus/wire";
import { packNamedBy } from "../../params";

export default async function Page({
  params,
  searchParams,
}: PageProps<"/versus/[mode]">): Promise<ReactNode> {
  const { mode: typed } = await params;
  const mode = SOLO_MODES.find((each) => each === typed) ?? notFound();
  const pack = packNamedBy(await searchParams);
  return (
    <WithSplash key={`${mode}/${pack}`} splash={soloSplash(mode)}>
      <Solo mode={mode} pack={pack} />
    </WithSplash>
  );
}
