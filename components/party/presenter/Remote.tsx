import { House } from "lucide-react";
import type { ReactNode } from "react";
import { Loopback } from "@/components/room/ShareLink";
import { IconLink } from "@/components/ui/Frame";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { presenterMessages } from "@/lib/i18n/presenter";
import { Choices, Spread } from "./Answers";
import { accepting, Card, Explanation } from "./Asked";
import { GoOn, MatchTools, RoomTools, type LeadProps } from "./Controls";
import { Join } from "./Join";
import { SamePupil } from "./SamePupil";
import { ShortRanking } from "./Ranking";
import { titleOf } from "./scene";
import { Clock, Round, Tally } from "./Status";

/** The presenter's page on a phone. Its main button is always in the same place, under the thumb. */
export function Remote({ session, lead, url }: LeadProps): ReactNode {
  const t = useMessages(presenterMessages);
  const { home } = useMessages(appMessages);
  const { view } = session;
  const status = { session, scene: lead.scene };
  return (
    <div className="flex h-dvh flex-col">
      <header className="flex h-10 shrink-0 items-center gap-1 navy-bar pr-3 font-bold">
        <IconLink href="/" label={home}>
          <House />
        </IconLink>
        <h1 className="min-w-0 flex-1">
          <Name>{titleOf(view)}</Name>
        </h1>
        <span className="tracking-widest text-brass-light">{view.code}</span>
      </header>
      <main className="flex min-h-0 flex-1 flex-col gap-2.5 overflow-y-auto p-3 *:shrink-0">
        <div className="navy-card flex h-24 items-center justify-around gap-2 px-3 text-[2.1rem]">
          <p
            role="status"
            className="max-w-24 text-center text-base font-bold text-balance empty:hidden"
          >
            <Round {...status} />
          </p>
          <Clock {...status} />
          <Tally {...status} />
        </div>
        <SamePupil session={session} />
        <div role="group" aria-label={t.controls} className="grid grid-cols-2 gap-2 text-sm">
          <MatchTools session={session} lead={lead} />
          <RoomTools session={session} url={url} onPhone />
        </div>
        <OnScreen session={session} lead={lead} url={url} />
      </main>
      <footer className="flex h-24 shrink-0 gap-2 border-t border-line bg-paper p-3 text-xl *:flex-1">
        <GoOn session={session} lead={lead} />
      </footer>
    </div>
  );
}

/** What the class is looking at, so that the teacher need not turn round. */
function OnScreen({ session, lead: { scene }, url }: LeadProps): ReactNode {
  const { view } = session;
  switch (scene.name) {
    case "lobby":
      return (
        <div className="navy-card p-4">
          <Join code={view.code} url={url} locked={view.locked} className="mx-auto w-48" />
          <Loopback url={url} />
        </div>
      );
    case "ready":
      return scene.question && <Card question={scene.question} />;
    case "question":
      return (
        <>
          <Card question={scene.question} hinted />
          <Choices question={scene.question} />
        </>
      );
    case "reveal": {
      const { reveal } = scene;
      return (
        <>
          <Card question={reveal.question} />
          <Spread reveal={reveal} onAccept={accepting(session, reveal)} mostSpellings={Infinity} />
          {reveal.explanation && <Explanation text={reveal.explanation} />}
        </>
      );
    }
    case "leaders":
    case "podium":
      return <ShortRanking view={view} state={scene.state} />;
  }
}
