import { Ban, Eye, Flag, Settings } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import type { ScreenModule } from "@/components/catalog/contract";
import { gameBox } from "@/components/catalog/games";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Frame } from "@/components/ui/Frame";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTurnChime } from "@/hooks/useTurnChime";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import { roomMessages } from "@/lib/i18n/room";
import { useUnsaved } from "@/store/deviceStore";
import { GameMenu } from "./GameMenu";
import { MuteReactions, SayReaction } from "./reactions";
import { leaveIfFinished } from "./Rematch";
import { isOwnTurn, playerName, rivalsOf } from "./seated";
import { Situation } from "./Situation";

type ResignProps = GameScreenProps & Pick<ScreenModule, "resigning">;

function Resign({ session, resigning }: ResignProps): ReactNode {
  const t = useMessages(roomMessages);
  const locale = useLocale();
  const [asking, setAsking] = useState(false);
  const { view } = session;
  if (view.seat === null) return null;

  const stakes = resigning?.(view);
  const over = view.outcome !== null || stakes === null;
  const hint = stakes?.[locale] ?? (rivalsOf(view).length > 1 ? t.othersPlayOn : t.resignHint);

  function end(type: "resign" | "abort"): void {
    setAsking(false);
    void session.send({ type: "act", action: { type } });
  }

  return (
    <>
      <IconButton label={t.resign} disabled={over} onClick={() => setAsking(true)}>
        <Flag />
      </IconButton>
      {asking && !over && (
        <Confirm
          title={t.resignTitle}
          yes={t.resign}
          no={t.keepPlaying}
          onYes={() => end("resign")}
          onNo={() => setAsking(false)}
        >
          <p>{session.device?.shared ? t.resignsFor(playerName(view, view.seat)) : hint}</p>
          {view.canAbort && !session.device && (
            <div className="flex flex-col gap-2 rounded-xl border border-line bg-sunken p-3">
              <p className="text-sm">{t.abortHint}</p>
              <Button variant="primary" onClick={() => end("abort")}>
                <Ban />
                {t.abort}
              </Button>
            </div>
          )}
        </Confirm>
      )}
    </>
  );
}

type Props = GameScreenProps & {
  screen: ScreenModule;
  connection: Connection;
  onSit?(): void;
};

/** A room's bar, around the game's own screen. */
export function GameFrame({ session, screen, connection, onSit }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const { view } = session;
  const { name } = useMessages(gameBox(view.game).texts);
  useTurnChime(!session.device && isOwnTurn(view));

  return (
    <Frame
      title={isOwnTurn(view) ? `${t.yourTurn} · ${name}` : name}
      onHome={() => leaveIfFinished(session)}
      middle={<Situation session={session} connection={connection} name={name} onSit={onSit} />}
      tools={
        <>
          <SayReaction session={session} inBar />
          <Resign key={view.matchId} session={session} resigning={screen.resigning} />
          <Options session={session} />
        </>
      }
    >
      <screen.default key={view.matchId} session={session} />
    </Frame>
  );
}

/** A game on this device never needs the QR encoder. */
const Invite = dynamic(async () => (await import("./Invite")).Invite);

/** A room's menu: online it invites spectators, and on the device it leads to the settings. */
function Options({ session: { view, device } }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const unsaved = useUnsaved();
  const { HowToPlay } = gameBox(view.game);

  if (device) {
    return (
      <GameMenu
        HowToPlay={HowToPlay}
        settings={unsaved && <p className="font-bold text-danger">{t.unsaved}</p>}
      >
        <ButtonLink href="/settings">
          <Settings />
          {t.levelAndRules}
        </ButtonLink>
      </GameMenu>
    );
  }
  const content = (
    <>
      <p>{t.watchHint}</p>
      <Invite code={view.code} />
    </>
  );
  return (
    <GameMenu
      HowToPlay={HowToPlay}
      settings={<MuteReactions />}
      page={{ title: t.watchTitle, icon: <Eye />, content }}
    />
  );
}
