import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Opening } from "@/components/pages/Opening";
import { soloCover } from "@/components/versus/cover";
import { Solo } from "@/components/versus/solo/Solo";
import { SOLO_MODES } from "@/lib/games/versus/wire";
import { packNamedBy } from "../../packParam";

export default async function Page({
  params,
  searchParams,
}: PageProps<"/versus/[mode]">): Promise<ReactNode> {
  const { mode: typed } = await params;
  const mode = SOLO_MODES.find((each) => each === typed) ?? notFound();
  const pack = packNamedBy(await searchParams);
  return (
    <Opening key={`${mode}/${pack}`} cover={soloCover(mode)}>
      <Solo mode={mode} pack={pack} />
    </Opening>
  );
}
