import { use, useMemo, type ReactElement } from "react";
import { RoomRulesChips } from "@/components/room/RoomRulesChips";
import type { GameScreenProps } from "@/components/room/session";
import { Chip } from "@/components/ui/Chip";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { lastStageOf, storyOf, turnsOf } from "@/lib/games/y/history";
import type { YView } from "@/lib/games/y/schemas";
import { TWISTS, type Variant } from "@/lib/games/y/variants";
import { turnTexts, variantTexts } from "@/lib/i18n/y-variants";
import { LastMark } from "../art/marks";
import { Stone } from "../art/Stone";
import { sceneOfPlay } from "../board/scene";
import { BoardChips } from "../BoardChips";
import { chosenRules } from "../chosenRules";
import type { Sample } from "../Legend";
import { Browsing } from "../table/browsing";
import type { Dressing } from "../table/dressing";
import { subjectOf } from "../table/subject";
import { Table } from "../table/Table";
import { EMBLEMS } from "./Emblem";
import { endingOf, newsOf } from "./news";
import { Roll } from "./Roll";
import { soundOf } from "./sounds";
import { Tray } from "./Tray";
import { TurnList } from "./TurnList";

const TRAY_COLUMNS: Partial<Record<Variant, number>> = { master: 1, dice: 2 };

export function VariantTable({ session, state }: GameScreenProps & { state: YView }): ReactElement {
  const locale = useLocale();
  const { rules: stored } = session.view;
  const { play, turns, scene } = useMemo(() => {
    const last = lastStageOf(storyOf(chosenRules(stored), state));
    return { play: last, turns: turnsOf(last), scene: sceneOfPlay(last) };
  }, [stored, state]);
  const { end } = use(Browsing);
  const whole = useMemo(() => end && turnsOf(storyOf(chosenRules(stored), end)), [stored, end]);
  const { variant, position, left, rolls, moves } = play;
  const latest = turns.at(-1);
  const placed = TWISTS[variant].turn && latest?.seat === position.turn ? latest.moves.length : 0;
  const [roll, columns] = [rolls.at(-1), TRAY_COLUMNS[variant]];
  const news = newsOf(play, placed, {
    locale,
    subjectOf: (seat) => subjectOf(session, seat, locale),
  });

  const dressing: Dressing = {
    scene,
    terms: <Terms session={session} />,
    legend: useSamples(variant),
    news: news && <News {...news} />,
    token:
      roll === undefined
        ? undefined
        : (fresh) => (
            <Roll
              key={rolls.length}
              variant={variant}
              roll={roll}
              falling={moves.length === 0 || (fresh && placed === 0)}
              className="size-10"
            />
          ),
    tray: columns && <Tray seat={position.turn} left={left} placed={placed} columns={columns} />,
    turns: TWISTS[variant].turn && (
      <TurnList variant={variant} size={scene.size} turns={whole ?? turns} />
    ),
    ending: endingOf(play, locale),
    sound: soundOf(play, placed === 0),
  };
  return <Table session={session} state={state} dressing={dressing} />;
}

function News({ shown, spoken }: { shown: string; spoken: string }): ReactElement {
  if (shown === spoken) return <>{shown}</>;
  return (
    <>
      <span aria-hidden>{shown}</span>
      <span className="sr-only">{spoken}</span>
    </>
  );
}

/** The rule stays in sight, for whoever was invited to a game that they have never met. */
function Terms({ session }: GameScreenProps): ReactElement {
  const t = useMessages(variantTexts);
  const rules = chosenRules(session.view.rules);
  return (
    <>
      <Chip>{t.names[rules.variant]}</Chip>
      <BoardChips rules={rules} />
      <RoomRulesChips session={session} />
      <p className="w-full text-center text-xs leading-tight font-bold">{t.rules[rules.variant]}</p>
    </>
  );
}

function useSamples(variant: Variant): Sample[] {
  const { legend } = useMessages(turnTexts);
  const art = EMBLEMS[variant];
  if (variant === "why-not") return [{ name: "won", art, text: legend.lost }];
  if (variant === "tabu" || variant === "holey")
    return [{ name: variant, art, text: legend[variant] }];
  const ringed = (
    <>
      <Stone seat={0} />
      <LastMark thin />
    </>
  );
  return [{ name: "recent", art: ringed, text: legend.recent }];
}
