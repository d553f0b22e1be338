// Who is shown in the top five and on the podium.
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { placed } from "@/lib/games/versus/party/ranking";
import type { PartyView } from "@/lib/games/versus/party/schemas";
import type { Reveal } from "@/lib/games/versus/schemas";

type Placed = { seat: number; place: number; score: number };

const PODIUM_PLACES = 3;

/** Everyone who has scored, best first. Nobody is named in front of the class for having no points. */
export function scorersIn({ standings }: Pick<PartyView, "standings">): Placed[] {
  return placed(
    standings.flatMap(({ score, out }, seat) => (out || !score ? [] : { seat, score })),
  );
}

type Mover = Placed & {
  readonly gained: number;
  /** Its row before the round. The row below the last stands for any further down. */
  readonly wasAt: number;
};

/** The top five after a round, and how many more tie with the last of them. */
export function moversIn(
  state: Pick<PartyView, "standings">,
  { marks }: Pick<Reveal, "marks">,
): { movers: Mover[]; alsoTied: number } {
  const all = scorersIn(state).map((each) => ({ ...each, gained: marks[each.seat]?.points ?? 0 }));
  const before = all.toSorted(
    (a, b) => b.score - b.gained - (a.score - a.gained) || a.seat - b.seat,
  );
  const top = all.slice(0, PARTY_LIMITS.leaders);
  return {
    movers: top.map((each) => ({
      ...each,
      wasAt: each.score === each.gained ? top.length : Math.min(before.indexOf(each), top.length),
    })),
    alsoTied: all.slice(top.length).filter(({ score }) => score === top.at(-1)?.score).length,
  };
}

export type Step<Item> = { place: number; score: number; items: Item[] };

/** The first three places, each with all who share it. */
export function stepsOf<Item extends { place: number; score: number }>(
  ranked: readonly Item[],
): Step<Item>[] {
  return Array.from({ length: PODIUM_PLACES }, (_, index) => index + 1).flatMap((place) => {
    const items = ranked.filter((item) => item.place === place && item.score > 0);
    return items[0] ? { place, score: items[0].score, items } : [];
  });
}
