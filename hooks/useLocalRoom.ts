import { useEffect, useMemo } from "react";
import { entropy } from "@/lib/client/entropy";
import {
  canUndo,
  deviceView,
  followPlan,
  importRoom,
  isImported,
  hasProgress,
  localPlan,
  lastEventId,
  openRoom,
  play,
  runDueWork,
  undo,
  type LocalRoom,
} from "@/lib/client/localRoom";
import type { RoomSession } from "@/lib/client/session";
import type { Game } from "@/lib/games/game";
import type { Messages } from "@/lib/i18n/messages";
import { roomMessages } from "@/lib/i18n/room";
import { currentStep } from "@/lib/rooms/acting";
import type { Command } from "@/lib/rooms/commands";
import type { RoomRefusalReason } from "@/lib/rooms/decision";
import type { Plan } from "@/lib/rooms/opening";
import { isFinished } from "@/lib/rooms/room";
import { showFailure } from "@/store/failure";
import { foldedRoom, updateRoom } from "@/store/foldedRooms";
import { slotOf, useLocalRooms } from "@/store/localRooms";
import { COMPUTER_PAUSE_MS, gameSettings, useSettings } from "@/store/settings";
import { sendUploads } from "@/store/uploading";
import { keepUpload, useUploads } from "@/store/uploads";
import { useComputer } from "./useComputer";
import { useLocale } from "./useMessages";

/**
 * The messages of a game's own refusals. Online the server sends them, so only a game on the device
 * needs them.
 */
export type GameErrors = Messages<Partial<Record<RoomRefusalReason, string>>>;

/** The plan that the current settings ask for. */
function planFor(game: Game, shared: boolean): Plan {
  const settings = useSettings.getState();
  const { rules, level } = gameSettings(settings, game.id);
  return localPlan(game, rules, shared ? null : level, COMPUTER_PAUSE_MS[settings.pace]);
}

export function useSavedLog(slot: string): readonly unknown[] | undefined {
  return useLocalRooms(({ rooms }) => rooms[slot]?.log);
}

/**
 * A game on this device, or null until it has opened. It is played against the computer, or `shared`
 * by people who take turns at the screen and go by `seatNames`, such as Black and White.
 */
export function useLocalRoom(
  game: Game,
  errors: GameErrors,
  shared: boolean,
  seatNames: Messages<readonly string[]> | undefined,
  spawn?: () => Worker,
): RoomSession | null {
  const slot = slotOf(game.id, shared);
  const locale = useLocale();
  const settings = useSettings();
  const local = foldedRoom(game, useSavedLog(slot));
  const missing = local === null;
  const computer = useComputer(slot, local, spawn);
  const replayId = useUpload(local);

  useEffect(() => {
    const plan = planFor(game, shared);
    updateRoom(game, slot, (latest) => followPlan(latest, plan, Date.now(), entropy));
  }, [game, shared, slot, settings, missing]);

  const view = useMemo(() => {
    const names = (shared && seatNames?.[locale]) || [settings.name || roomMessages[locale].you];
    return local && deviceView(local, locale, names);
  }, [shared, seatNames, local, locale, settings.name]);
  if (!local || !view) return null;

  const step = currentStep(local.room, view.seat);
  const update = (change: (latest: LocalRoom, plan: Plan) => LocalRoom): void =>
    updateRoom(game, slot, (latest) => latest && change(latest, planFor(game, shared)));

  async function send(command: Command): Promise<boolean> {
    const stamped = command.type === "act" ? { step, ...command } : command;
    let accepted = false;
    update((latest, plan) => {
      const played = play(
        runDueWork(latest, Date.now(), entropy),
        stamped,
        plan,
        Date.now(),
        entropy,
      );
      accepted = played.ok;
      if (played.ok) return played.value;
      showFailure(played.reason, errors[locale][played.reason]);
      return latest;
    });
    return accepted;
  }

  return {
    view,
    pending: null,
    send,
    now: Date.now,
    device: {
      ...computer,
      shared,
      replayId,
      inProgress: hasProgress(local) && !isFinished(local.room),
      undo: canUndo(local) ? () => update(undo) : null,
      restart: () => update((_, plan) => openRoom(plan, null, Date.now(), entropy)),
      load: (imported) => update((_, plan) => importRoom(plan, imported, Date.now(), entropy)),
    },
  };
}

/** Sends a game to the server once it has ended, and then gives the id of its replay. */
function useUpload(local: LocalRoom | null): string | null {
  const ended = local && isFinished(local.room) && !isImported(local) ? local : null;
  const id = ended?.room.match?.id;

  useEffect(() => {
    if (!ended || !id) return;
    keepUpload({ id, ending: lastEventId(ended), at: Date.now(), log: ended.log, replayId: null });
    void sendUploads();
  }, [ended, id]);

  const upload = useUploads(({ games }) => games.find((each) => each.id === id));
  return ended && upload?.ending === lastEventId(ended) ? upload.replayId : null;
}
