import { useCallback, useEffect, useMemo } from "react";
import type { RoomSession } from "@/components/room/session";
import { entropy } from "@/lib/client/entropy";
import {
  dueWork,
  followPlan,
  isFromLaterRelease,
  isTouched,
  ME,
  play,
  restoreRoom,
  settle,
  soloPlan,
  type LocalRoom,
} from "@/lib/client/localRoom";
import type { Game } from "@/lib/games/game";
import { playerNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import { currentStep, type Command } from "@/lib/rooms/commands";
import type { Plan } from "@/lib/rooms/opening";
import { isFinished } from "@/lib/rooms/room";
import { viewRoom } from "@/lib/rooms/view";
import { showFailure } from "@/store/failure";
import { latestRoom, saveRoom, useLocalRooms } from "@/store/localRooms";
import { COMPUTER_PAUSE_MS, gameSettings, useSettings } from "@/store/settings";
import { useLocale } from "./useMessages";

function load(game: Game): LocalRoom | null {
  return restoreRoom(game, latestRoom(game.id)?.log ?? []);
}

function save(local: LocalRoom): void {
  const stage = isFinished(local.room) ? "finished" : isTouched(local) ? "playing" : "untouched";
  saveRoom(local.room.game.id, local.log, stage);
}

function update(game: Game, change: (local: LocalRoom | null) => LocalRoom | null): void {
  if (isFromLaterRelease(latestRoom(game.id)?.log ?? [])) return;
  const before = load(game);
  const after = change(before);
  if (after && after !== before) save(after);
}

function usePlan(game: Game): Plan {
  const { rules, level } = useSettings((settings) => gameSettings(settings, game.id));
  const pauseMs = useSettings(({ pace }) => COMPUTER_PAUSE_MS[pace]);
  return useMemo(() => soloPlan(game, rules, level, pauseMs), [game, rules, level, pauseMs]);
}

export function useSavedLog(gameId: string): readonly unknown[] | undefined {
  return useLocalRooms(({ rooms }) => rooms[gameId]?.log);
}

/** The game against the computer on this device. Null for the instant before it opens. */
export function useLocalRoom(game: Game): RoomSession | null {
  const plan = usePlan(game);
  const locale = useLocale();
  const name = useSettings((settings) => settings.name) || roomMessages[locale].you;
  const log = useSavedLog(game.id);
  const local = useMemo(() => restoreRoom(game, log ?? []), [game, log]);
  const missing = local === null;

  useEffect(() => {
    update(game, (latest) => followPlan(latest, plan, Date.now(), entropy));
  }, [game, plan, missing]);

  useEffect(() => {
    const due = local && dueWork(local);
    if (!due) return undefined;
    // Measured from the last event where the device's clock has been set back.
    const timer = setTimeout(
      () => update(game, (latest) => latest && settle(latest, due.at, entropy)),
      due.at - Math.max(Date.now(), local.room.at),
    );
    return () => clearTimeout(timer);
  }, [game, local]);

  const step = local ? currentStep(local.room, 0) : undefined;
  const send = useCallback(
    async (command: Command): Promise<boolean> => {
      const latest = load(game);
      if (!latest) return false;
      const stamped = command.type === "act" ? { step, ...command } : command;
      const played = play(settle(latest, Date.now(), entropy), stamped, plan, Date.now(), entropy);
      if (played.ok) save(played.value);
      else showFailure(played.reason);
      return played.ok;
    },
    [game, plan, step],
  );

  return useMemo(() => {
    if (!local) return null;
    const view = viewRoom(local.room, {
      code: "",
      viewer: ME.id,
      locale,
      now: local.room.at,
      legal: false,
      nameOf: ({ kind }) => (kind === "computer" ? playerNames[locale].computer : name),
    });
    return { where: "device", view, pending: null, send, now: Date.now };
  }, [local, locale, name, send]);
}
