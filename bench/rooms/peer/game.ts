import { isValidFleet, onGrid, type Cell, type Placement } from "@/lib/games/fleet/placement";
import { placements, type FleetView, type Shot } from "@/lib/games/fleet/schemas";
import { fireAt, hasFiredAt, shipsAfloat } from "@/lib/games/fleet/shots";
import { load, type Ctx, type PlayerId } from "./library";

const { INVALID_MOVE, ActivePlayers } = load("boardgame.io/core");
const { original } = load("immer");

type State = { fleets: Record<PlayerId, Placement[]>; shots: Record<PlayerId, Shot[]> };
type Context = { G: State; ctx: Ctx; playerID: PlayerId; events: { endTurn(): void } };

export const PLAYER_IDS = ["0", "1"] as const;
export const RIVAL_OF = { 0: "1", 1: "0" } as const;

function place({ G, playerID }: Context, proposed: unknown): string | undefined {
  const fleet = placements.safeParse(proposed).data;
  if (!fleet || !isValidFleet(fleet, { allowAdjacent: false })) return INVALID_MOVE;
  G.fleets[playerID] = fleet;
  return undefined;
}

function shoot({ G, playerID, events }: Context, cell: Cell): string | undefined {
  // `G` is an Immer draft. Reading through its proxies would cost the server a fifth of its speed.
  const { fleets, shots } = original(G);
  if (!onGrid(cell) || hasFiredAt(shots[playerID], cell)) return INVALID_MOVE;
  const shot = fireAt(fleets[RIVAL_OF[playerID]], shots[playerID], cell);
  G.shots[playerID].push(shot);
  if (shot.outcome === "miss") events.endTurn();
  return undefined;
}

/** Fleet for boardgame.io. It has the same rules as ours, and gives each player the same view. */
export const fleet = {
  name: "fleet",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: (): State => ({ fleets: { 0: [], 1: [] }, shots: { 0: [], 1: [] } }),
  phases: {
    placing: {
      start: true,
      next: "battle",
      turn: { activePlayers: ActivePlayers.ALL_ONCE },
      // Without `redact`, the log would show the rival this move's argument.
      moves: { place: { move: place, client: false, redact: true } },
      endIf: ({ G }: Context) => PLAYER_IDS.every((id) => G.fleets[id].length > 0),
    },
    battle: { moves: { shoot: { move: shoot, client: false } } },
  },
  endIf({ G }: Context): { winner: PlayerId } | undefined {
    const winner = PLAYER_IDS.find((id) => shipsAfloat(G.shots[id]).length === 0);
    return winner && { winner };
  },
  playerView: ({
    G,
    ctx,
    playerID,
  }: {
    G: State;
    ctx: Ctx;
    playerID: PlayerId | null;
  }): FleetView => ({
    fleet: playerID ? G.fleets[playerID] : [],
    shotsFired: G.shots[playerID ?? "0"],
    shotsReceived: G.shots[RIVAL_OF[playerID ?? "0"]],
    placed: PLAYER_IDS.map((id) => G.fleets[id].length > 0),
    revealed: ctx.gameover ? PLAYER_IDS.map((id) => G.fleets[id]) : null,
  }),
};
