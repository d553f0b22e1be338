"use client";

import type { ReactNode } from "react";
import { NewRoom } from "@/components/pages/NewRoom";
import { Loading } from "@/components/ui/Notice";
import { useReply } from "@/hooks/useReply";
import { Unopened } from "./Unopened";

/** A new room's form, once the pack that it will deal from is known. */
export function NewPackRoom({ gameId, link }: { gameId: string; link: string }): ReactNode {
  const { value, failure, again } = useReply("/api/shared-packs/{link}", { link });
  if (value) return <NewRoom gameId={gameId} pack={{ pack: link, packName: value.pack.name }} />;
  return failure ? <Unopened failure={failure} again={again} /> : <Loading />;
}
