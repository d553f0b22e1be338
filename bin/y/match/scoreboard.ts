import type { Entrant } from "./entrant";
import type { Verdict } from "./referee";

type Tally = { letter: string; wins: number; asBlue: number; byForfeit: number };

/** The score of a match between A and B, in words. */
export class Scoreboard {
  private readonly tallies: readonly [Tally, Tally] = [
    { letter: "A", wins: 0, asBlue: 0, byForfeit: 0 },
    { letter: "B", wins: 0, asBlue: 0, byForfeit: 0 },
  ];

  constructor(
    private readonly a: Entrant,
    private readonly b: Entrant,
  ) {}

  get games(): number {
    return this.tallies[0].wins + this.tallies[1].wins;
  }

  /** An entrant's name, with its letter if both have the same name. */
  nameOf(entrant: Entrant): string {
    const { name } = entrant;
    return this.a.name === this.b.name ? `${name} (${this.tallyOf(entrant).letter})` : name;
  }

  /** Counts a game, and returns the line that reports it. */
  add(blue: Entrant, { play, winner, reason }: Verdict): string {
    const tally = this.tallyOf(winner);
    tally.wins++;
    if (winner === blue) tally.asBlue++;
    if (reason) tally.byForfeit++;
    const who = `${tally.letter} wins as ${winner === blue ? "Blue" : "Red"}`;
    const moves = `${play.moves.length} ${play.moves.length === 1 ? "move" : "moves"}`;
    const how = reason ? `by forfeit after ${moves}: ${reason}` : `in ${moves}`;
    return `Game ${this.games} (${this.score()}): ${who} ${how}\n`;
  }

  summary(): string {
    const lines = this.tallies.map(
      ({ letter, wins, asBlue, byForfeit }) =>
        `${letter} won ${describeScore(wins, this.games)}; ${asBlue} as Blue, ${byForfeit} by forfeit\n`,
    );
    return `Score: ${this.nameOf(this.a)} ${this.score()} ${this.nameOf(this.b)}\n${lines.join("")}`;
  }

  private score(): string {
    return this.tallies.map(({ wins }) => wins).join("-");
  }

  private tallyOf(entrant: Entrant): Tally {
    return this.tallies[entrant === this.a ? 0 : 1];
  }
}

/** 1.96 standard deviations hold 95%. */
const Z = 1.96;

/** Wins out of games, with Wilson's 95% interval, which stays accurate near 0% and 100%. */
export function describeScore(wins: number, games: number): string {
  const share = wins / games;
  const middle = share + Z ** 2 / (2 * games);
  const reach = Z * Math.sqrt((share * (1 - share)) / games + (Z / (2 * games)) ** 2);
  const percent = (value: number): string => `${(100 * Math.max(value, 0)).toFixed(1)}%`;
  const [low, high] = [middle - reach, middle + reach].map((end) =>
    percent(end / (1 + Z ** 2 / games)),
  );
  return `${wins} of ${games}, ${percent(share)} (95% interval: ${low} to ${high})`;
}
