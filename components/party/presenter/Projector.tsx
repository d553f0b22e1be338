import { House, Maximize, Volume2, VolumeX } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Loopback } from "@/components/room/ShareLink";
import { IconLink } from "@/components/ui/Frame";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { FANFARE, NEUTRAL, playSound, RIGHT, type SoundRecipe } from "@/lib/client/sound";
import { appMessages } from "@/lib/i18n/app";
import { presenterMessages } from "@/lib/i18n/presenter";
import type { RoomView } from "@/lib/rooms/view";
import { changeSettings, useSettings } from "@/store/settings";
import { Face } from "../Face";
import { Arrivals } from "./Arrivals";
import { Open, Revealed, Upcoming } from "./Asked";
import { GoOn, MatchTools, RoomTools, Tool, type LeadProps } from "./Controls";
import { Join } from "./Join";
import { SamePupil } from "./SamePupil";
import { Leaders, Podium } from "./Ranking";
import { pupilsIn } from "./roll";
import { titleOf, type Scene } from "./scene";
import { Clock, Round, Tally } from "./Status";

const ARRIVAL: SoundRecipe = [
  { wave: "sine", hertz: 520, toHertz: 900, seconds: 0.12, volume: 0.1 },
];
const SOUNDS: Partial<Record<Scene["name"], SoundRecipe>> = {
  question: NEUTRAL,
  reveal: RIGHT,
  podium: FANFARE,
};

/** The screen that a whole room looks at. It never scrolls. */
export function Projector({ session, lead, url }: LeadProps): ReactNode {
  const { view } = session;
  const { scene, moment } = lead;
  const isLobby = scene.name === "lobby";
  useSoundOnChange(moment, SOUNDS[scene.name]);
  useSoundOnChange(pupilsIn(view).at(-1)?.face, isLobby ? ARRIVAL : undefined);
  return (
    <div data-live className="tv fitted flex h-dvh overflow-hidden">
      <div className="flex min-w-0 flex-1 flex-col">
        <main
          aria-live={isLobby ? "off" : "polite"}
          className="flex min-h-0 flex-1 flex-col gap-2 px-4 pt-4 pb-2"
        >
          <h1 className="sr-only">{titleOf(view)}</h1>
          <div key={moment} className="[container-type:size] flex min-h-0 flex-1 flex-col gap-3">
            <Stage session={session} lead={lead} url={url} />
          </div>
          <SamePupil session={session} />
        </main>
        <footer className="flex shrink-0 items-center gap-x-5 px-4 pb-3">
          <div data-bar className="flex gap-1.5">
            <RoomTools session={session} url={url} />
            <ScreenTools />
          </div>
          <div data-bar className="flex gap-1.5 empty:hidden">
            <MatchTools session={session} lead={lead} />
          </div>
          <div className="ml-auto flex gap-2 whitespace-nowrap">
            <GoOn session={session} lead={lead} />
          </div>
        </footer>
      </div>
      <Rail session={session} lead={lead} url={url} />
    </div>
  );
}

function Stage({ session, lead: { scene } }: LeadProps): ReactNode {
  const { view } = session;
  switch (scene.name) {
    case "lobby":
      return <Lobby view={view} />;
    case "ready":
      return scene.question && <Upcoming question={scene.question} />;
    case "question":
      return <Open question={scene.question} />;
    case "reveal":
      return <Revealed session={session} reveal={scene.reveal} />;
    case "leaders":
      return <Leaders view={view} state={scene.state} reveal={scene.reveal} />;
    case "podium":
      return <Podium view={view} state={scene.state} />;
  }
}

function Lobby({ view }: { view: RoomView }): ReactNode {
  const t = useMessages(presenterMessages);
  const { home } = useMessages(appMessages);
  const pupils = pupilsIn(view);
  const { rounds, teams } = view.rules;
  const facts = [t.questions(Number(rounds)), teams && t.inTeams(Number(teams))];
  return (
    <>
      <div className="flex items-center gap-3">
        <IconLink href="/" label={home}>
          <House />
        </IconLink>
        <div className="min-w-0 flex-1">
          <p className="font-display text-2xl leading-tight font-bold">
            <Name>{titleOf(view)}</Name>
          </p>
          <p className="text-lg leading-tight text-ink-soft">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <p role="status" className="navy-card shrink-0 px-5 py-2.5 text-2xl font-bold">
          {pupils.length} {t.players(pupils.length)}
        </p>
      </div>
      {pupils.length > 0 ? (
        <Arrivals pupils={pupils} />
      ) : (
        <div className="m-auto flex flex-col items-center gap-4 text-center text-3xl font-bold text-balance text-ink-soft">
          <div className="flex gap-2">
            {[0, 1, 2, 3].map((number) => (
              <Face key={number} number={number} className="size-24" />
            ))}
          </div>
          {t.waiting}
        </div>
      )}
    </>
  );
}

/** The column at the side. It is wide in the lobby, and afterwards keeps the way in at its foot. */
function Rail({ session, lead: { scene }, url }: LeadProps): ReactNode {
  const t = useMessages(presenterMessages);
  const { code, locked } = session.view;
  const isLobby = scene.name === "lobby";
  const status = { session, scene };
  return (
    <aside
      className={`flex shrink-0 flex-col items-center border-l-2 border-brass bg-navy p-3 text-center text-on-navy ${isLobby ? "w-[38%] justify-center gap-3" : "w-52 justify-between"}`}
    >
      {isLobby ? (
        <p className="text-2xl leading-tight font-bold text-balance text-brass-light">{t.scan}</p>
      ) : (
        <div className="flex flex-1 flex-col items-center gap-2 pb-2">
          <p role="status" className="text-xl font-bold">
            <Round {...status} />
          </p>
          <div className="my-auto flex flex-col items-center gap-3 text-[3.1rem]">
            <Clock {...status} ticks />
            <Tally {...status} />
          </div>
        </div>
      )}
      <Join {...{ code, url, locked }} className={isLobby ? "w-[min(94%,58dvh)]" : "w-full"} />
      {isLobby && <Loopback url={url} />}
    </aside>
  );
}

function ScreenTools(): ReactNode {
  const t = useMessages(presenterMessages);
  const sound = useSettings((settings) => settings.sound);
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  return (
    <>
      <Tool
        icon={sound ? Volume2 : VolumeX}
        label={sound ? t.mute : t.unmute}
        onClick={() => changeSettings({ sound: !sound })}
      />
      {document.fullscreenEnabled && (
        <Tool icon={Maximize} label={t.fullScreen} onClick={toggleFullScreen} />
      )}
    </>
  );
}

/** Plays the sound when `key` changes, and so not after a reload. */
function useSoundOnChange(key: unknown, sound: SoundRecipe | undefined): void {
  const last = useRef(key);
  useEffect(() => {
    if (last.current !== key && sound) playSound(sound);
    last.current = key;
  }, [key, sound]);
}
