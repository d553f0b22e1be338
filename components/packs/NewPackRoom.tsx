"use client";

import type { ReactNode } from "react";
import { NewRoom } from "@/components/pages/NewRoom";
import { Loading } from "@/components/ui/Notice";
import { useReply } from "@/hooks/useReply";
import { PackUnavailable } from "./PackUnavailable";

type Props = { gameId: string; picture: ReactNode; link: string };

/** The form for a new room that deals from a pack. It loads the pack's name first. */
export function NewPackRoom({ link, ...game }: Props): ReactNode {
  const { value, failure, again } = useReply("/api/shared-packs/{link}", { link });
  if (value) {
    const pack = { pack: link, packName: value.pack.name };
    return <NewRoom {...game} pack={pack} usable={value.usable[game.gameId]} />;
  }
  return failure ? <PackUnavailable failure={failure} again={again} /> : <Loading />;
}
