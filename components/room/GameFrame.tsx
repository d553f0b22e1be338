import { House } from "lucide-react";
import type { ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { Motion } from "@/components/Motion";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading } from "@/components/ui/Notice";
import { Title } from "@/components/ui/Title";
import { useLoaded } from "@/hooks/useLoaded";
import { useMessages } from "@/hooks/useMessages";
import type { Connection } from "@/lib/client/poller";
import { appMessages } from "@/lib/i18n/app";
import { roomMessages } from "@/lib/i18n/room";
import { Options } from "./Options";
import { leaveIfFinished } from "./Rematch";
import { Resign } from "./Resign";
import { isOwnTurn } from "./seated";
import type { GameScreenProps } from "./session";
import { Situation } from "./Situation";

type Props = GameScreenProps & { connection: Connection; onSit?(): void };

/** A slim bar, and the rest of the window for the game's own screen. */
export function GameFrame({ session, connection, onSit }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const app = useMessages(appMessages);
  const { view } = session;
  const box = gameBox(view.game);
  const { name } = useMessages(box.texts);
  const loaded = { Screen: useLoaded(box.loadScreen) };
  if (!loaded.Screen) return <Loading />;

  return (
    <div className="flex h-dvh flex-col">
      <Title text={isOwnTurn(view) ? `${t.yourTurn} · ${name}` : name} />
      <header className="grid h-10 shrink-0 grid-cols-[auto_1fr_auto] content-center items-center rim px-1 sm:grid-cols-[1fr_auto_1fr] sm:px-4">
        <ButtonLink
          variant="quiet"
          size="icon"
          href="/"
          aria-label={app.home}
          title={app.home}
          onClick={() => leaveIfFinished(session)}
        >
          <House />
        </ButtonLink>
        <Situation session={session} connection={connection} name={name} onSit={onSit} />
        <div className="flex justify-end">
          <Resign key={view.matchId} session={session} />
          <Options session={session} />
        </div>
      </header>
      <main className="flex min-h-0 flex-1 flex-col">
        <Motion>
          <loaded.Screen key={view.matchId} session={session} />
        </Motion>
      </main>
      <FailureToast />
    </div>
  );
}
