import { use, useMemo, type ReactElement } from "react";
import { RoomRulesChips } from "@/components/room/PlayersBar";
import { Chip } from "@/components/ui/Chip";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { Seat } from "@/lib/games/game";
import { historyOf, lastStageOf, moveName, turnsOf, type PlayedTurn } from "@/lib/games/y/play";
import type { YView } from "@/lib/games/y/schemas";
import { VARIANT_RULES, type Variant } from "@/lib/games/y/variants";
import { variantMessages, variantTurnMessages } from "@/lib/i18n/y-variants";
import { COLOUR_NAMES } from "..";
import { Coin, Die } from "../art/chance";
import { LastMark, Stone, StoneIcon } from "../art/Stone";
import { sceneOfPlay } from "../board/scene";
import { BoardChips } from "../BoardChips";
import { chosenRules } from "../chosenRules";
import type { Sample } from "../Legend";
import { Match } from "../match/Match";
import { Browsing } from "../match/MoveList";
import { subjectOf, type VariantParts } from "../match/StatusLine";
import { EMBLEMS } from "./Emblem";
import { endingOf, newsOf, soundOf } from "./news";
import styles from "./roll.module.css";

type RollProps = { variant: Variant; roll: number; falling?: boolean; className: string };

function Roll({ variant, roll, falling = false, className }: RollProps): ReactElement {
  const isCoin = variant === "coin";
  const fall = isCoin ? styles.flip : styles.tumble;
  return (
    <svg
      viewBox="-22 -21 44 44"
      aria-hidden
      data-roll={roll}
      className={`shrink-0 ${className} ${falling ? fall : ""}`}
    >
      {isCoin ? <Coin seat={roll} /> : <Die face={roll} />}
    </svg>
  );
}

type TurnListProps = { variant: Variant; size: number; turns: readonly PlayedTurn[] };

/** The move list with a line for each turn. Coin's lines are short (a coin and one stone), so they go in columns. */
function TurnList({ variant, size, turns }: TurnListProps): ReactElement {
  const t = useMessages(variantTurnMessages);
  const colours = useMessages(COLOUR_NAMES);
  const { Line } = use(Browsing);
  const isCoin = variant === "coin";
  const movesBefore = (turn: number): number =>
    turns.slice(0, turn).reduce((count, { moves }) => count + moves.length, 0);
  return (
    <ol className={`grid gap-y-0.5 tabular-nums ${isCoin ? "grid-cols-3" : ""}`}>
      {turns.map(({ seat, roll, moves }, index) => (
        <li key={index} className="relative flex items-center gap-2 last:font-bold">
          <Line from={movesBefore(index)} to={movesBefore(index + 1)}>
            <span className="w-7 shrink-0 text-sm font-normal text-ink-soft">{index + 1}.</span>
            {!isCoin && <StoneIcon seat={seat} className="size-5" />}
            {roll !== undefined && <Roll variant={variant} roll={roll} className="size-6" />}
            <span className="sr-only">
              {` ${colours[seat]}${roll === undefined || isCoin ? "" : `, ${t.rollOf(roll)}`}: `}
            </span>
            {moves.map((move) => moveName(size, move)).join(" ") || "…"}
          </Line>
        </li>
      ))}
    </ol>
  );
}

const TRAY_COLUMNS: Partial<Record<Variant, number>> = { master: 1, dice: 2 };

export function VariantMatch({ session, state }: GameScreenProps & { state: YView }): ReactElement {
  const locale = useLocale();
  const { rules: stored } = session.view;
  const { play, turns, scene } = useMemo(() => {
    const last = lastStageOf(historyOf(chosenRules(stored), state));
    return { play: last, turns: turnsOf(last), scene: sceneOfPlay(last) };
  }, [stored, state]);
  const { end } = use(Browsing);
  const whole = useMemo(() => end && turnsOf(historyOf(chosenRules(stored), end)), [stored, end]);
  const { variant, position, left, rolls, moves } = play;
  const latest = turns.at(-1);
  const placed =
    VARIANT_RULES[variant].turn && latest?.seat === position.turn ? latest.moves.length : 0;
  const [roll, columns] = [rolls.at(-1), TRAY_COLUMNS[variant]];
  const news = newsOf(play, placed, {
    locale,
    subjectOf: (seat) => subjectOf(session, seat, locale),
  });

  const variantParts: VariantParts = {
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
    turns: VARIANT_RULES[variant].turn && (
      <TurnList variant={variant} size={scene.size} turns={whole ?? turns} />
    ),
    ending: endingOf(play, locale),
    sound: soundOf(play, placed === 0),
  };
  return <Match session={session} state={state} variantParts={variantParts} />;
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

/** The variant's rule, always in sight for a player who was invited and has never met it. */
function Terms({ session }: GameScreenProps): ReactElement {
  const t = useMessages(variantMessages);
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
  const { legend } = useMessages(variantTurnMessages);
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

type Props = { seat: Seat; left: number; placed: number; columns: number };

const STEP = 40;

/** This turn's stones: those still to place, and a hollow for each that is down. */
function Tray({ seat, left, placed, columns }: Props): ReactElement {
  const rows = columns + 1;
  return (
    <svg
      viewBox={`-24 -24 ${columns * STEP + 8} ${rows * STEP + 8}`}
      aria-hidden
      className="h-13 shrink-0 rounded-lg bg-maple"
    >
      {Array.from({ length: left + placed }, (_, index) => (
        <g
          key={index}
          transform={`translate(${(index % columns) * STEP} ${Math.floor(index / columns) * STEP})`}
        >
          {index < left ? <Stone seat={seat} /> : <circle r={8} className="fill-grain" />}
        </g>
      ))}
    </svg>
  );
}
