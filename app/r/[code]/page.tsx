import { stringify } from "node:querystring";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { plainSplash } from "@/components/pages/splashes";
import { RoomNotFound } from "@/components/pages/notices";
import { OnlineRoom } from "@/components/pages/OnlineRoom";
import { WithSplash } from "@/components/pages/WithSplash";
import { readCode } from "@/lib/rooms/code";

export const metadata: Metadata = { robots: { index: false } };

/** It reads no room, so a page holds nothing secret and tells a scanner nothing. */
export default async function Page({
  params,
  searchParams,
}: PageProps<"/r/[code]">): Promise<ReactNode> {
  const { code: typed } = await params;
  const code = readCode(typed.replaceAll("%20", ""));
  if (code === null) return <RoomNotFound />;
  if (code !== typed) {
    const query = stringify(await searchParams);
    redirect(`/r/${code}${query && `?${query}`}`);
  }
  return (
    <WithSplash key={code} splash={plainSplash("room")}>
      <OnlineRoom code={code} />
    </WithSplash>
  );
}
