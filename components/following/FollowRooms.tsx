"use client";

import { useEffect, type ReactNode } from "react";
import { optional } from "@/components/room/optional";
import { api } from "@/lib/client/api";
import { follow, useFollowed } from "@/store/following";
import { accountOf, useMeStore } from "@/store/me";

const Following = optional<object>(async () => (await import("./Following")).Following);

/** Follows the player's rooms on every page. A visitor who has none loads no code for it. */
export function FollowRooms(): ReactNode {
  const accountId = useMeStore(({ me }) => accountOf(me)?.id);
  // The account may have joined rooms on another device, which this browser does not know of.
  useEffect(() => {
    if (!accountId) return;
    void api.get("/api/me/rooms").then((reply) => {
      if (reply.ok) follow(reply.value.rooms.map(({ code }) => code));
    });
  }, [accountId]);
  return useFollowed(({ codes }) => codes.length > 0) && <Following />;
}
