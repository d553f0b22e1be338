import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { RoomSession } from "@/lib/client/session";
import type { Command } from "@/lib/rooms/commands";
import { commandFor, leadsToLeaders, sceneOf, wayOn, type Scene, type Way } from "./scene";

/** A new screen ignores presses for this long, so that a double press passes over nothing. */
const SETTLE_MS = 400;
/** Closing a question cannot be undone, and it may have opened by itself just before the press. */
const QUESTION_SETTLE_MS = 1500;
/** In a lesson that goes on by itself, the top five takes the last seconds of a reveal. */
const LEADERS_MS = 4000;

/** A lesson as its presenter leads it, from the projector or from the remote. */
export type Lead = {
  readonly scene: Scene;
  /** Differs for every screen of a lesson. */
  readonly moment: string;
  readonly way: Way | null;
  /** False for a moment after each new screen. */
  readonly isSettled: boolean;
  /** Null while there is no way on, or a press would be ignored. */
  readonly goOn: (() => void) | null;
  /** Null unless a question is open or about to be. */
  readonly skip: (() => void) | null;
};

export function useLead(session: RoomSession): Lead {
  const { view, send } = session;
  const scene = useScene(session);
  const way = wayOn(view, scene);
  const moment = `${view.step} ${scene.name}`;
  const isSettled = useSettled(
    `${moment} ${way}`,
    way === "close" ? QUESTION_SETTLE_MS : SETTLE_MS,
  );
  // The second of two presses can come before the render that shows the first.
  const isSending = useRef(false);

  async function sendOnce(command: Command): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    await send(command);
    isSending.current = false;
  }

  const isEmpty = way === "start" && !view.players.some(Boolean);
  const canSkip = isSettled && (view.phase === "ready" || view.phase === "question");
  const goOn = way && isSettled && !isEmpty ? () => void sendOnce(commandFor(way, view)) : null;
  const skip = (): void =>
    void sendOnce({ type: "host", action: { type: "skip" }, step: view.step });
  useClicker(goOn);
  return { scene, moment, way, isSettled, goOn, skip: canSkip ? skip : null };
}

function useScene({ view, now }: RoomSession): Scene {
  const scene = sceneOf(view);
  const { step, deadline } = view;
  const [turnedAt, setTurnedAt] = useState<string | null>(null);
  const turns = leadsToLeaders(view, scene);
  useEffect(() => {
    if (!turns || deadline === null) return undefined;
    const timer = setTimeout(() => setTurnedAt(step), deadline - LEADERS_MS - now());
    return () => clearTimeout(timer);
  }, [turns, step, deadline, now]);
  return scene.name === "reveal" && turnedAt === step ? { ...scene, name: "leaders" } : scene;
}

/** True once `key` has stayed the same for `ms`. */
function useSettled(key: string, ms: number): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), ms);
    return () => {
      clearTimeout(timer);
      setSettled(null);
    };
  }, [key, ms]);
  return settled === key;
}

/**
 * Space, Enter, the right arrow and PageDown go on, even if a click has left the focus on a button.
 * Only a control that was reached with Tab keeps Space and Enter for itself.
 */
function useClicker(goOn: Lead["goOn"]): void {
  const hasTabbed = useRef(false);
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (key === "Tab") hasTabbed.current = true;
    const isActivation = key === " " || key === "Enter";
    if (!isActivation && key !== "ArrowRight" && key !== "PageDown") return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const control = target instanceof Element && target.closest<HTMLElement>("button, a");
    if (control && isActivation && hasTabbed.current) return;
    event.preventDefault();
    // Some browsers click a button when Space comes up, whatever was done as it went down.
    if (control) control.blur();
    if (!event.repeat) goOn?.();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => press(event), { signal });
    addEventListener("pointerdown", () => (hasTabbed.current = false), { signal });
    return () => listening.abort();
  }, []);
}
