import { rivalOf, type Figures, type Game, type Seat, type Totals } from "../game";
import { hasUsual } from "../standard";
import {
  fire,
  hasPlaced,
  isPlacing,
  newBattle,
  outcome,
  place,
  SEATS,
  shotsDueFrom,
  sideOf,
  toAct,
  type Battle,
} from "./battle";
import { chooseAction } from "./computer";
import { SHIP_IDS, type Placement } from "./placement";
import {
  fleetAction,
  fleetRules,
  type FleetAction,
  type FleetRules,
  type FleetView,
} from "./schemas";
import { hitsIn, salvosIn, unshotCells } from "./shots";

/** A seat's statistics. Only a win by sinking the fleet counts towards the shots, or salvos, needed to win. */
function figuresOf(battle: Battle, seat: Seat): Figures {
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

function careerOf({ total }: Totals): Figures {
  return {
    ...(total("shots") > 0 && { accuracy: (100 * total("hits")) / total("shots") }),
    ...(total("fleetsSunk") > 0 && { shotsToWin: total("winningShots") / total("fleetsSunk") }),
    ...(total("salvoWins") > 0 && { salvosToWin: total("winningSalvos") / total("salvoWins") }),
  };
}

const EXAMPLE_FLEET: Placement[] = SHIP_IDS.map((shipId, index) => ({
  shipId,
  row: index * 2,
  col: 0,
  orientation: "horizontal",
}));

function legal(battle: Battle, seat: Seat): FleetAction[] {
  if (!toAct(battle).includes(seat)) return [];
  if (isPlacing(battle)) return [{ type: "place", placements: EXAMPLE_FLEET }];
  const open = unshotCells(sideOf(battle, seat).shots);
  return battle.rules.salvo
    ? [{ type: "salvo", cells: open.slice(0, shotsDueFrom(battle, seat)) }]
    : open.map((cell) => ({ type: "shoot", cell }));
}

function step(battle: Battle, seat: Seat | null): string {
  return isPlacing(battle) ? "placing" : `shot-${sideOf(battle, seat ?? 0).shots.length}`;
}

function fleetsIn({ sides }: Battle): FleetView["revealed"] {
  return sides.map((side) => side.fleet);
}

function view(battle: Battle, seat: Seat | null): FleetView {
  const near = seat ?? 0;
  return {
    fleet: seat === null ? [] : sideOf(battle, seat).fleet,
    shotsFired: sideOf(battle, near).shots,
    shotsReceived: sideOf(battle, rivalOf(near)).shots,
    placed: SEATS.map((each) => hasPlaced(battle, each)),
    revealed: outcome(battle) ? fleetsIn(battle) : null,
  };
}

export const fleet: Game<FleetRules, Battle, FleetAction, FleetView> = {
  id: "fleet",
  seats: { min: 2, max: 2 },
  rules: fleetRules,
  action: fleetAction,
  isStandard: (rules) => hasUsual(rules, fleetRules.parse({})),
  levelRatings: { easy: 1360, medium: 1500, hard: 1690, max: 1950 },
  start: (rules, { first }) => newBattle(rules, first),
  apply: (battle, { seat, action }) =>
    action.type === "place"
      ? place(battle, seat, action.placements)
      : fire(battle, seat, action.type === "salvo" ? action.cells : [action.cell]),
  forfeit: (battle, seat, reason) => ({ ...battle, forfeit: { seat, reason } }),
  toAct,
  legal,
  phase: (battle) => (isPlacing(battle) ? "placing" : "battle"),
  step,
  outcome,
  view,
  openView: (battle) => ({ ...view(battle, null), revealed: fleetsIn(battle) }),
  computer: () => ({
    choose: ({ view, rules, level, random }) => chooseAction(view, rules, level, random),
  }),
  preparing: isPlacing,
  figures: { of: figuresOf, career: careerOf },
};
