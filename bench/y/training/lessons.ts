import { pick, type Random } from "@/lib/games/random";
import { cellAt, cellsOf, emptyBoard, indexOf } from "@/lib/games/y/board";
import { Survey } from "@/lib/games/y/engine/features";
import { distancesOf, NO_CELL, packStones } from "@/lib/games/y/engine/geometry";
import type { Search } from "@/lib/games/y/engine/search";
import { move, newPlay } from "@/lib/games/y/play";

/** Past this, every move wins or none does, and the search's choice teaches nothing. */
const DECIDED = 0.93;
/** A player who is this far ahead sometimes takes a lesser move, which keeps the game close. */
const AHEAD = 0.65;
const SLIP_RATE = 0.3;
/** A YEN does not say which moves came last, so some positions are learnt without them. */
const NO_HISTORY_RATE = 0.1;

/** One position: each move's features, and its share of the search's attention. */
export type Lesson = { features: number[]; share: number }[];

/** The positions of one game of the search against itself, from a first stone near a side. */
export function lessonsFromGame(search: Search, steps: number, random: Random): Lesson[] {
  const { size } = search.geometry;
  const survey = new Survey(search.geometry);
  const rim = cellsOf(size).filter((cell) => distancesOf(size, cell)[0]! <= 1);
  const played = [indexOf(pick(rim, random))];
  const lessons: Lesson[] = [];

  for (let play = newPlay({ ...emptyBoard(size), turn: 0 }, false); ;) {
    const next = move(play, { type: "place", ...cellAt(played.at(-1) ?? 0) });
    if (!next.ok || next.value.outcome) return lessons;
    play = next.value;
    search.begin(play.position, played, random);
    for (let step = 0; step < steps; step++) search.step();
    const opinions = search.opinions();
    const [best] = opinions;
    if (!best || best.chance > DECIDED || best.chance < 1 - DECIDED) return lessons;

    const [last = NO_CELL, own = NO_CELL] = random() < NO_HISTORY_RATE ? [] : played.toReversed();
    const situation = { stones: packStones(play.position), turn: play.position.turn, last, own };
    const total = opinions.reduce((sum, { visits }) => sum + visits, 0);
    survey.begin(situation);
    lessons.push(
      opinions.map(({ cell, visits }) => {
        survey.look(situation, cell);
        return { features: [...survey.features], share: visits / total };
      }),
    );

    const slips = best.chance > AHEAD && random() < SLIP_RATE;
    played.push((slips ? pick(opinions.slice(0, 4), random) : best).cell);
  }
}
