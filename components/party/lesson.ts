// How a pack becomes a lesson: the teacher's choices, and the room that they ask for.
import { useComputerRoom, type RoomPlan } from "@/hooks/useComputerRoom";
import { useLocale } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { changeGameSettings, gameSettings, type Settings } from "@/store/settings";

/** The times to answer that are offered. 0 is no timer. */
export const SECONDS = [0, 10, 20, 30, 60];
/** 0 is no teams. */
export const TEAMS = [0, 2, 3, 4, 5, 6, 7, 8];
export const SWITCHES = ["accuracy", "hideRanking", "generatedNames", "shuffled", "auto"] as const;
/** How many questions are drawn from a pack that is too long to ask whole. */
export const DRAWN = 30;

const SETTINGS_KEY = "lesson";
const USUAL_SECONDS = 20;
/** A lesson that goes on by itself has this long for each reveal and its top five. */
const REVEAL_SECONDS = 10;

type Choices = { seconds: number; teams: number } & Record<(typeof SWITCHES)[number], boolean>;

/** The choices that this device last presented with. One that is stored wrong takes its default. */
export function choicesIn(settings: Settings): Choices {
  const stored = gameSettings(settings, SETTINGS_KEY).rules;
  return {
    seconds: SECONDS.find((each) => each === stored.seconds) ?? USUAL_SECONDS,
    teams: TEAMS.find((each) => each === stored.teams) ?? 0,
    accuracy: stored.accuracy === true,
    hideRanking: stored.hideRanking === true,
    generatedNames: stored.generatedNames === true,
    shuffled: stored.shuffled === true,
    auto: stored.auto === true,
  };
}

export function keepChoices(rules: Choices): void {
  changeGameSettings(SETTINGS_KEY, { rules });
}

/** A pack, by its link or its maker's id, with how many questions it has or the ids of those to ask. */
type Source = { pack: string } & ({ total: number } | { only: readonly string[] });

export function isTooLong(total: number): boolean {
  return total > PARTY_LIMITS.questions;
}

export function lessonPlan(source: Source, choices: Choices, locale: Locale): RoomPlan {
  const total = "only" in source ? source.only.length : source.total;
  const isRandom = choices.shuffled || isTooLong(total);
  return {
    game: "party",
    rules: {
      pack: source.pack,
      ...("only" in source && { only: [...source.only] }),
      presenter: true,
      seats: PARTY_LIMITS.seats,
      ...(isRandom
        ? { order: "random", rounds: isTooLong(total) ? DRAWN : total }
        : { order: "pack" }),
      pace: choices.auto ? "timer" : "host",
      revealSeconds: REVEAL_SECONDS,
      secondsPerQuestion: choices.seconds || null,
      points: choices.accuracy ? "accuracy" : "speed",
      ranking: !choices.hideRanking,
      ...(choices.teams > 0 && { teams: choices.teams }),
      ...(choices.generatedNames && { generatedNames: locale }),
    },
  };
}

/** `open` makes a lesson with this device's choices, and goes to its lobby. `FailureToast` shows a failure. */
export function useLesson(source: Source): ReturnType<typeof useComputerRoom> {
  const locale = useLocale();
  return useComputerRoom((settings) => lessonPlan(source, choicesIn(settings), locale));
}
