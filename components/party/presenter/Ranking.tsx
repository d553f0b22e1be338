// The top five between questions, and the podium at the end.
import { ArrowUp, Users } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { optionColour } from "@/components/questions/kinds/OptionMark";
import { inDigits } from "@/components/questions/numbers";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import type { PartyView } from "@/lib/games/versus/party/schemas";
import type { Reveal } from "@/lib/games/versus/schemas";
import { presenterMessages } from "@/lib/i18n/presenter";
import type { RoomView } from "@/lib/rooms/view";
import { Face } from "../Face";
import { Arrivals } from "./Arrivals";
import { Fit } from "./Fit";
import { moversIn, scorersIn, stepsOf, type Step } from "./places";
import styles from "./presenter.module.css";
import { pupilsIn } from "./roll";
import { isRanked } from "./scene";

const TITLE = "text-center font-display text-4xl font-bold";
const ROW =
  "flex items-center gap-[0.4em] rounded-[0.4em] border border-line bg-raised px-[0.5em] py-[0.15em] font-bold tabular-nums shadow-card";

type Props = { view: RoomView; state: PartyView };

export function Leaders({ view, state, reveal }: Props & { reveal: Reveal }): ReactNode {
  const t = useMessages(presenterMessages);
  const locale = useLocale();
  const { movers, alsoTied } = moversIn(state, reveal);
  return (
    <>
      <h2 className={TITLE}>{t.topFive}</h2>
      <Fit most={state.teams ? 1.6 : 2.4} className="justify-center gap-[0.3em]">
        <div className="flex items-center gap-[1em]">
          <ol aria-label={t.topFive} className="flex min-w-0 flex-3 flex-col gap-[0.25em]">
            {movers.map(({ seat, place, score, gained, wasAt }, row) => {
              const from: CSSProperties & Record<`--${string}`, number> = {
                "--from": wasAt - row,
                "--was-shown": Number(wasAt < movers.length),
              };
              return (
                <li key={seat} style={from} className={`${ROW} ${styles.overtake}`}>
                  <span className="w-[0.8em] shrink-0 text-brass-ink">{place}</span>
                  <Who view={view} seat={seat} />
                  {wasAt > row && score > gained && (
                    <ArrowUp
                      role="img"
                      aria-label={t.movedUp}
                      className="size-[0.8em] shrink-0 text-success"
                    />
                  )}
                  <span className="ml-auto text-[0.6em] text-success">
                    {gained > 0 && ` +${inDigits(gained, locale)} `}
                  </span>
                  {inDigits(score, locale)}
                </li>
              );
            })}
          </ol>
          <Teams state={state} />
        </div>
        {alsoTied > 0 && <p className="text-center text-[0.7em]">{t.alsoTied(alsoTied)}</p>}
      </Fit>
    </>
  );
}

/** The first places as a plain list, for the remote. */
export function ShortRanking({ view, state }: Props): ReactNode {
  const t = useMessages(presenterMessages);
  const locale = useLocale();
  const first = scorersIn(state).filter(({ place }) => place <= PARTY_LIMITS.leaders);
  if (!isRanked(view) || first.length === 0) {
    return (
      <p className="text-center font-bold">
        {t.thanks} <ClassResult view={view} state={state} />
      </p>
    );
  }
  return (
    <div className="flex flex-col gap-4 text-lg">
      <Teams state={state} />
      <ol aria-label={t.topFive} className="flex flex-col gap-1">
        {first.map(({ seat, place, score }) => (
          <li key={seat} className={ROW}>
            <span className="text-brass-ink">{place}</span>
            <Who view={view} seat={seat} />
            <span className="ml-auto"> {inDigits(score, locale)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Teams({ state: { teams } }: Pick<Props, "state">): ReactNode {
  const t = useMessages(presenterMessages);
  const locale = useLocale();
  if (!teams) return null;
  return (
    <ol aria-label={t.teams} className="flex min-w-0 flex-2 flex-col gap-[0.25em]">
      {teams.map(({ team, place, score }) => (
        <li key={team} className={ROW}>
          <span className="text-brass-ink">{place}</span>
          <Team number={team} />
          <span className="ml-auto"> {inDigits(score, locale)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The end of a lesson. With the ranking hidden, or no points at all, it thanks everyone alike. */
export function Podium({ view, state }: Props): ReactNode {
  const t = useMessages(presenterMessages);
  const steps = state.teams
    ? drawn(stepsOf(state.teams), ({ team }) => <Team number={team} />)
    : drawn(stepsOf(scorersIn(state)), ({ seat }) => <Who view={view} seat={seat} />);
  if (!isRanked(view) || steps.length === 0) {
    return (
      <>
        <h2 className={TITLE}>{t.thanks}</h2>
        <p className="text-center text-2xl font-bold text-balance text-ink-soft">
          <ClassResult view={view} state={state} />
        </p>
        <Arrivals pupils={pupilsIn(view)} />
      </>
    );
  }
  return (
    <>
      <h2 className={TITLE}>{t.podium}</h2>
      <Fit most={2.2} className="justify-end">
        <ol aria-label={t.podium} className="flex items-end justify-center gap-2">
          {steps.map((step) => (
            <PodiumStep key={step.place} {...step} />
          ))}
        </ol>
      </Fit>
    </>
  );
}

/** How the class did as a whole, or why the lesson stopped. */
function ClassResult({ view, state }: Props): ReactNode {
  const t = useMessages(presenterMessages);
  if (view.outcome?.reason === "no-questions") return t.noQuestions;
  const { answers = 0, right = 0 } = state.totals ?? {};
  return right > 0 && t.classRight(Math.round((100 * right) / answers));
}

function drawn<Item>(steps: Step<Item>[], draw: (item: Item) => ReactNode): Step<ReactNode>[] {
  return steps.map((step) => ({ ...step, items: step.items.map(draw) }));
}

/** By place: the second stands left of the first, and the third appears first. */
const STEPS = [
  { look: "order-2", height: "h-[32cqh] bg-brass text-on-brass", delayMs: 1400 },
  { look: "order-1", height: "h-[24cqh] bg-navy text-on-navy", delayMs: 700 },
  { look: "order-3", height: "h-[18cqh] bg-plum text-on-navy", delayMs: 0 },
];
/** A tie of more than this needs the height that its step would take. */
const CROWDED = 12;

function PodiumStep({ place, score, items }: Step<ReactNode>): ReactNode {
  const t = useMessages(presenterMessages);
  const locale = useLocale();
  const { look, height, delayMs } = STEPS[place - 1] ?? {};
  const isAlone = items.length === 1;
  return (
    <li
      aria-label={t.place(place)}
      style={{ flexGrow: Math.sqrt(items.length), animationDelay: `${delayMs}ms` }}
      className={`flex min-w-36 basis-0 flex-col gap-2 ${isAlone ? "max-w-72" : ""} ${look} ${styles.rise}`}
    >
      <ul className="flex flex-wrap justify-center gap-x-[0.6em] gap-y-[0.1em] font-bold">
        {items.map((item, index) => (
          <li
            key={index}
            className={`flex max-w-full items-center gap-[0.2em] ${isAlone ? "flex-col text-center text-[max(1em,1.3rem)] leading-tight [&_bdi]:wrap-break-word [&_bdi]:whitespace-normal [&>svg]:size-[3em]" : ""}`}
          >
            {item}
          </li>
        ))}
      </ul>
      <div
        className={`flex flex-col items-center justify-center rounded-t-2xl border-2 border-brass-deep font-bold shadow-box ${height} ${items.length > CROWDED ? "max-h-24" : ""}`}
      >
        <p className="flex items-center gap-2 text-5xl">
          {place === 1 && <Medal result="won" className="h-14 rounded-lg" />}
          {place}
        </p>
        <p className="text-xl">{t.points(inDigits(score, locale))}</p>
      </div>
    </li>
  );
}

function Who({ view, seat }: { view: RoomView; seat: number }): ReactNode {
  const player = view.players[seat];
  return (
    <>
      <Face number={player?.face ?? seat} className="size-[1.5em]" />
      <Name>{player?.name ?? "—"}</Name>
    </>
  );
}

function Team({ number }: { number: number }): ReactNode {
  const t = useMessages(presenterMessages);
  return (
    <>
      <Users
        className={`size-[1.3em] shrink-0 rounded-full p-1 text-on-navy ${optionColour(number)}`}
      />
      <span className="truncate">{t.team(number + 1)}</span>
    </>
  );
}
