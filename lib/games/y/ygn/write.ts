import { writeLayout } from "../layout";
import { moveName, turnsOf, type Play } from "../play";
import { COLOURS, resultOf, rollName, turnsPerNumber, type GameRecord } from "./record";

const LINE_LENGTH = 80;

export function writeYgn({ names, date, play, reason }: GameRecord): string {
  const { variant, start, swapRule, outcome } = play;
  const isSetUp = variant === "holey" || start.stones.some((stone) => stone !== null);
  const tags = {
    Size: String(start.size),
    Variant: variant === "classic" ? undefined : variant,
    Blue: names[0],
    Red: names[1],
    First: COLOURS[start.turn],
    Swap: swapRule ? "on" : "off",
    Layout: isSetUp ? writeLayout(start) : undefined,
    Date: date,
    Result: resultOf(outcome),
    Termination: outcome?.reason,
    Reason: reason,
  };
  const header = Object.entries(tags).flatMap(([tag, value]) =>
    value === undefined ? [] : [`[${tag} "${escaped(value)}"]`],
  );
  return [...header, "", ...wrapped([...numberedMoves(play), tags.Result]), ""].join("\n");
}

function numberedMoves(play: Play): string[] {
  const { variant, start } = play;
  const span = turnsPerNumber(variant);
  return turnsOf(play).map(({ roll, moves }, index) =>
    [
      ...(index % span === 0 ? [`${index / span + 1}.`] : []),
      ...(roll === undefined ? [] : [`(${rollName(variant, roll)})`]),
      ...moves.map((move) => moveName(start.size, move)),
    ].join(" "),
  );
}

function escaped(value: string): string {
  return value.replace(/[\\"]/g, "\\$&").replace(/\p{Cc}+/gu, " ");
}

function wrapped(words: string[]): string[] {
  return words.reduce<string[]>((lines, word) => {
    const last = lines.at(-1);
    const fits = last !== undefined && last.length + 1 + word.length <= LINE_LENGTH;
    return fits ? lines.with(-1, `${last} ${word}`) : [...lines, word];
  }, []);
}
