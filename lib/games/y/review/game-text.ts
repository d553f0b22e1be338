import { FORFEITS, type Seat } from "../../game";
import type { Random } from "../../random";
import { accept } from "../../result";
import type { Parsed } from "../notation-errors";
import { boardFor, newPlay, stagesOf, type Play } from "../play";
import type { YRules } from "../schemas";
import { isYen, playFrom, positionOf, readYen, toYen } from "../yen";
import { readYgn } from "../ygn/read";
import { UNKNOWN_DATE, UNKNOWN_NAME, type GameRecord } from "../ygn/record";
import { writeYgn } from "../ygn/write";

/** Names and dates are cut to this length, so that any game fits in a URL. */
const LONGEST_TAG = 60;

/** A record of a game with no names and no date. */
export function anonymous(play: Play): GameRecord {
  return { names: [UNKNOWN_NAME, UNKNOWN_NAME], date: UNKNOWN_DATE, play };
}

/** Reads a YEN or a YGN as a game to analyse, whether or not that game is over. */
export function readGameText(text: string): Parsed<GameRecord> {
  if (!isYen(text)) return readYgn(text);
  const position = readYen(text);
  return position.ok ? accept(anonymous(playFrom(position.value))) : position;
}

export function emptyGame(rules: YRules, random: Random): GameRecord {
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

/** Writes a game as text that `readGameText` reads back: a YGN, or else a YEN. */
export function writeGameText({ names: [blue, red], date, play }: GameRecord): string {
  const short = (tag: string): string => [...tag].slice(0, LONGEST_TAG).join("");
  return ygnOf({ names: [short(blue), short(red)], date: short(date), play }) ?? yenOf(play);
}

/** The stages to show. A forfeit is left out of the last, so that the user can play on from there. */
export function stagesToStudy(play: Play): Play[] {
  const stages = stagesOf(play);
  return FORFEITS.some((each) => each === play.outcome?.reason) ? stages : stages.with(-1, play);
}
