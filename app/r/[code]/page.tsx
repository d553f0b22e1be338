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

/** This page never reads the room, so its HTML holds no secret and does not show whether a code exists. */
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
