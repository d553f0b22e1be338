import {
  Clover,
  Hand,
  Handshake,
  Heart,
  MessageCircle,
  Sparkles,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import type { GameScreenProps } from "@/lib/client/session";
import type { Instant } from "@/lib/games/game";
import { reactionMessages } from "@/lib/i18n/reactions";
import { roomMessages } from "@/lib/i18n/room";
import { REACTIONS, type Reaction } from "@/lib/rooms/reactions";
import type { RoomView } from "@/lib/rooms/view";
import { changeSettings, useSettings } from "@/store/settings";
import { seatedPlayers } from "../seated";

const REACTION_ICONS: Readonly<Record<Reaction, LucideIcon>> = {
  hello: Hand,
  "good-luck": Clover,
  nice: Sparkles,
  oops: Zap,
  thanks: Heart,
  "good-game": Handshake,
};

/** A popover with the reactions to choose from. It is not modal, so the match goes on behind it. */
export function Picker({ session, inBar }: GameScreenProps & { inBar: boolean }): ReactNode {
  const t = useMessages(reactionMessages);
  const id = useId();
  return (
    <>
      <Button variant="quiet" size={inBar ? "icon" : "medium"} title={t.react} popoverTarget={id}>
        <MessageCircle />
        <span className={inBar ? "sr-only" : ""}>{t.react}</span>
      </Button>
      <div
        id={id}
        popover="auto"
        role="group"
        aria-label={t.react}
        className={`w-80 rounded-2xl border border-brass bg-paper p-3 pb-1.5 text-sm text-ink shadow-box [--color-focus:var(--color-brass-ink)] ${inBar ? "inset-auto top-12 right-2" : "m-auto"}`}
      >
        <div className="mb-2 grid grid-cols-2 gap-2">
          {REACTIONS.map((reaction) => {
            const Icon = REACTION_ICONS[reaction];
            return (
              <Button
                key={reaction}
                className="justify-start px-2.5! whitespace-nowrap"
                popoverTarget={id}
                popoverTargetAction="hide"
                onClick={() => void session.send({ type: "react", reaction })}
              >
                <Icon className="text-brass-ink" />
                {t.said[reaction]}
              </Button>
            );
          })}
        </div>
        <Mute />
      </div>
    </>
  );
}

const SHOWN_MS = 4000;
/** Reactions older than this are not shown, for example to a tab that has just woken. */
const STALE_MS = 15_000;
/** No more than this are shown at once, so that a large room's reactions do not cover the game. */
const MOST_SHOWN = 3;

export function Bubbles({ view, opened }: { view: RoomView; opened: Instant }): ReactNode {
  const { you } = useMessages(roomMessages);
  const showsOthers = useSettings(({ reactions }) => reactions);
  const since = Math.max(opened, view.serverNow - STALE_MS);
  const said = seatedPlayers(view)
    .flatMap(({ seat, player: { name, kind, reaction } }) =>
      reaction && reaction.at > since
        ? [{ ...reaction, by: name, bot: kind === "bot", own: seat === view.seat }]
        : [],
    )
    .sort((a, b) => a.at - b.at)
    .slice(-MOST_SHOWN);

  return said.map(({ name, at, by, bot, own }) => (
    <Bubble
      key={`${at} ${by}`}
      reaction={name}
      by={own ? you : by}
      bot={bot}
      shown={own || showsOthers}
    />
  ));
}

function Bubble({
  reaction,
  by,
  bot,
  shown,
}: {
  reaction: Reaction;
  by: string;
  bot: boolean;
  shown: boolean;
}): ReactNode {
  const t = useMessages(reactionMessages);
  const Icon = REACTION_ICONS[reaction];
  if (useTrueFor(true, SHOWN_MS, false) || !shown) return null;
  return (
    <p className="flex h-9 max-w-full animate-award items-center gap-1.5 rounded-2xl rounded-bl-sm border-2 border-brass bg-paper px-2 whitespace-nowrap shadow-box">
      <Icon className="size-5 shrink-0 text-brass-ink" />
      <span className="flex max-w-28 min-w-0 text-sm text-ink-soft">
        <Name bot={bot}>{by}</Name>:{" "}
      </span>
      <b className="max-sm:text-sm">{t.said[reaction]}</b>
    </p>
  );
}

export function Mute(): ReactNode {
  return (
    <Switch
      label={useMessages(reactionMessages).show}
      checked={useSettings(({ reactions }) => reactions)}
      onChange={(reactions) => changeSettings({ reactions })}
    />
  );
}
