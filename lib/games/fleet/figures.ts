import type { Figures, Seat, Totals } from "../game";
import { outcome, sideOf, type Battle } from "./battle";
import { hitsIn, salvosIn } from "./shots";

/** A win by resignation or on time says nothing of how many shots it takes, and one under Salvo is counted in salvos. */
export function figuresOf(battle: Battle, seat: Seat): Figures {
  const { shots } = sideOf(battle, seat);
  const ended = outcome(battle);
  const sankFleet = ended?.reason === "fleet-sunk" && ended.winners.includes(seat);
  return {
    shots: shots.length,
    hits: hitsIn(shots),
    ...(battle.rules.salvo
      ? { salvoWins: Number(sankFleet), winningSalvos: sankFleet ? salvosIn(shots) : 0 }
      : { fleetsSunk: Number(sankFleet), winningShots: sankFleet ? shots.length : 0 }),
  };
}

export function careerOf({ total }: Totals): Figures {
  return {
    ...(total("shots") > 0 && { accuracy: (100 * total("hits")) / total("shots") }),
    ...(total("fleetsSunk") > 0 && { shotsToWin: total("winningShots") / total("fleetsSunk") }),
    ...(total("salvoWins") > 0 && { salvosToWin: total("winningSalvos") / total("salvoWins") }),
  };
}
