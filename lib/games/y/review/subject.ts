import { FORFEITS, type Seat } from "../../game";
import type { Random } from "../../random";
import { accept } from "../../result";
import type { Reading } from "../flaw";
import { stagesOf } from "../history";
import { boardFor } from "../holes";
import { newPlay, type Play } from "../play";
import type { YRules } from "../schemas";
import { isYen, readYen, toYen } from "../yen";
import { playFrom, positionOf } from "../yen-play";
import { readYgn } from "../ygn/read";
import { UNKNOWN_DATE, UNKNOWN_NAME, type GameRecord } from "../ygn/record";
import { writeYgn } from "../ygn/write";

/** So that any game fits in an address. */
const LONGEST_TAG = 60;

function anonymous(play: Play): GameRecord {
  return { names: [UNKNOWN_NAME, UNKNOWN_NAME], date: UNKNOWN_DATE, play };
}

/** A YEN or a YGN, whether or not its game is over. */
export function readSubject(text: string): Reading<GameRecord> {
  if (!isYen(text)) return readYgn(text);
  const position = readYen(text);
  return position.ok ? accept(anonymous(playFrom(position.value))) : position;
}

export function emptySubject(rules: YRules, random: Random): GameRecord {
  const { size, swap, variant, first } = rules;
  const board = boardFor(size, variant, random);
  const turn: Seat = Number(first === "random" ? random() < 0.5 : first === "guest");
  return anonymous(newPlay({ ...board, turn }, swap, variant));
}

/** Null for a position that was over from the start, which only a YEN can hold. */
export function ygnOf(record: GameRecord): string | null {
  const text = writeYgn(record);
  return readYgn(text).ok ? text : null;
}

export function yenOf(play: Play): string {
  return JSON.stringify(toYen(positionOf(play)));
}

/** What `readSubject` reads back as the same game. */
export function writeSubject({ names: [blue, red], date, play }: GameRecord): string {
  const short = (tag: string): string => [...tag].slice(0, LONGEST_TAG).join("");
  return ygnOf({ names: [short(blue), short(red)], date: short(date), play }) ?? yenOf(play);
}

/** Its stages. A game that was given up can be played on from its last. */
export function stagesToStudy(play: Play): Play[] {
  const stages = stagesOf(play);
  return FORFEITS.some((each) => each === play.outcome?.reason) ? stages : stages.with(-1, play);
}
