import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Players } from "@/components/questions/players";
import type {
  AnsweringProps,
  RevealProgress,
  RevealProps,
} from "@/components/questions/kinds/contract";
import { isRefusedSpelling } from "@/components/questions/kinds/typed/spellings";
import { isBot } from "@/components/room/seated";
import { useTrueFor } from "@/hooks/useTrueFor";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import { NEUTRAL, playSound, RIGHT, WRONG } from "@/lib/client/sound";
import { FORFEITS, type Seat } from "@/lib/games/game";
import type { AnswerAction, Guess } from "@/lib/games/questions/kinds";
import type { HostAction, PartyView } from "@/lib/games/versus/party/schemas";
import type { QuizView, Reveal, SabotageView } from "@/lib/games/versus/schemas";
import type { RoomView } from "@/lib/rooms/view";
import { gradeOf, isPoll } from "../reveal/Verdict";
import { roll } from "../sounds";

/** The last reveal is held at least this long before the result. */
const LAST_REVEAL_MS = 4000;
/** The suspense takes at most this share of a reveal, so that most of it is left for reading. */
const SUSPENSE_SHARE = 0.2;
const SUSPENSE_MS = 900;
/** The length of a reveal in a game for one, whose rules have none. It paces the reveal's animation. */
const UNTIMED_REVEAL_SECONDS = 5;
const SOUNDS = { right: RIGHT, fair: NEUTRAL, wrong: WRONG };

/** What stands for the name of a player who has been removed. */
export const NO_NAME = "—";

type QuizState = QuizView & Partial<SabotageView> & Partial<PartyView>;

/** The rules that the screens show. A count that this game lacks is 0. */
type ShownRules = {
  readonly lives: number;
  readonly rounds: number;
  readonly revealMs: number;
};

/** The open question, and the viewer's part in it. */
type Asking = AnsweringProps<Guess> & {
  /** The answer has been sent, but is not yet in the room's view. */
  readonly sending?: boolean;
};

export type Quiz = {
  readonly state: QuizState;
  readonly rules: ShownRules;
  /** The standings to show. They keep the last round's figures until a reveal's verdict is out. */
  readonly standings: QuizView["standings"];
  /** Null while no question is open. */
  readonly asking: Asking | null;
  readonly reveal: Reveal | undefined;
  /** Each seat's mark, while a reveal is on the screen and its verdict is out. Otherwise null. */
  readonly marks: Reveal["marks"] | null;
  readonly progress: RevealProgress;
  readonly players: Players;
  /** Null unless the viewer is the host, and the reveal has spellings to look over. */
  readonly onAccept: RevealProps<Guess>["onAccept"];
  /** The match has ended, and its last reveal has been seen. */
  readonly over: boolean;
  showResult(): void;
};

export type QuizProps = GameScreenProps & { quiz: Quiz };

/**
 * Reads a session for any quiz's screen: a duel, a Party, a game for one, or a replay of them. If
 * `silent`, a reveal makes no sound.
 */
export function useQuiz(session: RoomSession, { silent = false } = {}): Quiz {
  const { view } = session;
  const { outcome } = view;
  const you = playedSeat(view);
  const state = sinceArrival(quizOf(view), you);
  const reveal = state.reveals.at(-1);
  const rules = shownRules(view);
  const { revealMs } = rules;
  const asking = useAsking(session, you);
  // Once the next question is open, the last one's verdict is given with no suspense.
  const progress = useRevealProgress(
    reveal,
    you,
    asking ? 0 : Math.min(SUSPENSE_MS, SUSPENSE_SHARE * revealMs),
    silent,
  );
  const standings = useUntilTold(state.standings, progress);

  const [skipped, setSkipped] = useState(false);
  // A match that was just played to its end stays on its last reveal for a while.
  const played = ![...FORFEITS, "no-questions"].includes(outcome?.reason ?? "");
  // That is not needed if the room paused there itself, for the host to accept spellings.
  const [pausedAt, setPausedAt] = useState(0);
  if (view.phase === "reveal" && pausedAt !== state.round) setPausedAt(state.round);
  const held =
    outcome !== null && played && progress.live && !session.replay && pausedAt !== state.round;
  const seen = useTrueFor(held, Math.max(LAST_REVEAL_MS, revealMs));
  const over = outcome !== null && (!held || seen || skipped);

  return {
    state,
    rules,
    standings,
    asking,
    reveal,
    marks: reveal && !asking && !over && progress.told ? reveal.marks : null,
    progress,
    players: {
      you,
      names: state.standings.map((_, seat) => view.players[seat]?.name ?? NO_NAME),
      bots: view.players.map(isBot),
      hidesOthers: view.crowd !== undefined,
    },
    onAccept: accepting(session, reveal),
    over,
    showResult: () => setSkipped(true),
  };
}

/** The viewer's seat, unless they watch, or came so late that their seat is for the next match. */
export function playedSeat(view: RoomView): Seat | null {
  return view.seat !== null && view.seat < quizOf(view).standings.length ? view.seat : null;
}

/** Whether the viewer is a latecomer who has yet to be asked a question. */
export function cameTooLate({ own, round }: QuizState): boolean {
  return Boolean(own && own.from > Math.max(1, round));
}

/** Drops a latecomer's mark for the round that was open when they came, which they were not asked. */
function sinceArrival(state: QuizState, you: Seat | null): QuizState {
  const { from = 1 } = state.own ?? {};
  if (you === null || from === 1) return state;
  const reveals = state.reveals.map((reveal) =>
    reveal.round < from ? { ...reveal, marks: reveal.marks.slice(0, you) } : reveal,
  );
  return { ...state, reveals };
}

/** How the host accepts another spelling, until the match ends. */
function accepting({ view, send }: RoomSession, reveal: Reveal | undefined): Quiz["onAccept"] {
  if (!reveal || view.outcome || view.seat === null || view.seat !== view.host) return null;
  if (!reveal.alsoAccepted && !reveal.marks.some(isRefusedSpelling)) return null;
  return (text) => {
    const action: HostAction = { type: "accept", questionId: reveal.question.id, text };
    void send({ type: "host", action });
  };
}

/** The open question, with the viewer's answer from the moment that it is sent. */
function useAsking({ view, send, now }: RoomSession, you: Seat | null): Asking | null {
  const { question, answer, sabotage } = quizOf(view);
  const [sent, setSent] = useState<{ questionId: string; guess: Guess } | null>(null);
  // The second tap of a double tap can come before the render that shows the first.
  const inFlight = useRef(new Set<string>());
  if (!question) return null;

  async function sendAnswer(questionId: string, guess: Guess): Promise<void> {
    if (inFlight.current.has(questionId)) return;
    const action: AnswerAction = { type: "answer", questionId, ...guess };
    inFlight.current.add(questionId);
    setSent({ questionId, guess });
    await send({ type: "act", action });
    inFlight.current.delete(questionId);
    setSent((latest) => (latest?.questionId === questionId ? null : latest));
  }

  const given = answer ?? (sent?.questionId === question.id ? sent.guess : null);
  const canAnswer = you !== null && view.toAct.includes(you);
  return {
    question,
    given,
    sending: given !== null && answer === null,
    clock: { deadline: view.deadline, now },
    fogged: sabotage?.some(({ fogUntil }, seat) => fogUntil !== null && (you ?? seat) === seat),
    onAnswer: canAnswer ? (guess) => void sendAnswer(question.id, guess) : null,
  };
}

/** The state is not parsed with its schema, because that would make the page load zod. */
function isQuiz(state: object | null): state is QuizState {
  return state !== null && "standings" in state;
}

export function quizOf({ state }: RoomView): QuizState {
  if (!isQuiz(state)) throw new Error("This room holds no quiz");
  return state;
}

export function shownRules({ rules }: Pick<RoomView, "rules">): ShownRules {
  const { lives = 0, rounds = 0, revealSeconds = UNTIMED_REVEAL_SECONDS } = rules;
  return { lives: Number(lives), rounds: Number(rounds), revealMs: 1000 * Number(revealSeconds) };
}

/**
 * The view as it was when its last round closed, before the next question or the result. A game with
 * no pause between its rounds never sends that view, but a replay or a player alone stops at it.
 */
export function atLastReveal(view: RoomView): RoomView {
  const state = quizOf(view);
  const round = state.reveals.at(-1)?.round ?? 0;
  return { ...view, state: { ...state, round, question: null }, toAct: [], outcome: null };
}

/** Plays each new reveal once: a drum roll for `suspenseMs`, and then the verdict with its sound. */
function useRevealProgress(
  reveal: Reveal | undefined,
  you: Seat | null,
  suspenseMs: number,
  silent: boolean,
): RevealProgress {
  const id = reveal?.question.id;
  const [known] = useState(id);
  const [told, setTold] = useState(id);

  const mark = you === null || !reveal || isPoll(reveal.question) ? undefined : reveal.marks[you];
  const grade = mark ? gradeOf(mark) : "fair";
  const waitMs = useEffectEvent(() => (prefersReducedMotion() ? 0 : suspenseMs));

  useEffect(() => {
    if (id === known || id === undefined) return undefined;
    const ms = waitMs();
    if (ms > 0 && !silent) playSound(roll(ms));
    const timer = setTimeout(() => setTold(id), ms);
    return () => clearTimeout(timer);
  }, [id, known, silent]);

  // The grade changes, and sounds again, if the host accepts the viewer's spelling.
  const isNews = !silent && id !== known && id === told;
  useEffect(() => {
    if (isNews) playSound(SOUNDS[grade]);
  }, [isNews, grade]);

  return { live: id !== known, told: id === undefined || id === told, suspenseMs };
}

/**
 * Keeps the previous value, such as the scores, until the verdict is shown. `value` must keep its
 * identity between renders.
 */
export function useUntilTold<Value>(value: Value, { told }: RevealProgress): Value {
  const [shown, setShown] = useState(value);
  if (told && shown !== value) setShown(value);
  return told ? value : shown;
}
