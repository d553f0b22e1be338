import { randomUUID } from "node:crypto";
import { sameCell, type Cell } from "@/lib/games/fleet/grid";
import { cellsOf, randomFleet } from "@/lib/games/fleet/placement";
import { fleetView } from "@/lib/games/fleet/schemas";
import { unshotCells } from "@/lib/games/fleet/shots";
import { pick, type Random } from "@/lib/games/random";
import type { RoomView } from "@/lib/rooms/view";
import { Client } from "./client";

/** About as often as the best computer hits, so that matches last as long as real ones. */
const HIT_RATE = 0.35;

type Seat = { client: Client; view: RoomView; ships: Cell[]; seen?(): void };

/** Two players who play Fleet, match after match, and poll as the app does. */
export class Pair {
  matchesFinished = 0;
  private polling = false;

  private constructor(
    private readonly seats: [Seat, Seat],
    private readonly random: Random,
  ) {}

  static async open(url: string, random: Random): Promise<Pair> {
    const [host, guest] = [new Client(url), new Client(url)];
    const { code } = await host.view("create", {});
    const joined = await guest.view("join", { code });
    const view = await host.view(`state?code=${code}`);
    return new Pair(
      [
        { client: host, view, ships: [] },
        { client: guest, view: joined, ships: [] },
      ],
      random,
    );
  }

  /** Keeps a held request open for each player, until `stop`. */
  async poll(): Promise<void> {
    this.polling = true;
    await Promise.all(this.seats.map((seat) => this.follow(seat)));
  }

  stop(): void {
    this.polling = false;
  }

  /** Makes the next move, and gives the milliseconds until the rival's view had it. */
  async move(): Promise<number> {
    const [host, guest] = this.seats;
    const { toAct, players, version, code } = host.view;
    const hostMoves = toAct.length > 0 ? toAct.includes(0) : !players[0]?.wantsRematch;
    const [mover, rival] = hostMoves ? [host, guest] : [guest, host];
    const action = toAct.length > 0 ? this.action(mover, rival) : null;

    const began = performance.now();
    const delivered = new Promise<number>((resolve) => {
      rival.seen = () => rival.view.version > version && resolve(performance.now() - began);
    });
    const body = { code, action, step: mover.view.step, id: randomUUID() };
    const view = await mover.client.view(action ? "act" : "rematch", body);
    take(mover, view);
    if (action && view.outcome) this.matchesFinished++;
    return delivered;
  }

  private action(mover: Seat, rival: Seat): object {
    if (mover.view.phase === "placing") {
      const placements = randomFleet({ allowAdjacent: false }, this.random);
      mover.ships = placements.flatMap(cellsOf);
      return { type: "place", placements };
    }
    const hit = this.random() < HIT_RATE;
    const cells = unshotCells(fleetView.parse(mover.view.state).shotsFired);
    const aimed = cells.filter((cell) => rival.ships.some((ship) => sameCell(ship, cell)) === hit);
    return { type: "shoot", cell: pick(aimed.length > 0 ? aimed : cells, this.random) };
  }

  private async follow(seat: Seat): Promise<void> {
    while (this.polling) {
      const path = `state?code=${seat.view.code}&since=${seat.view.version}&wait=25`;
      const { view, status } = await seat.client.call(path);
      if (view) take(seat, view);
      else if (status !== 204) throw new Error(`A poll answered ${status}`);
    }
  }
}

function take(seat: Seat, view: RoomView): void {
  if (view.version > seat.view.version) seat.view = view;
  seat.seen?.();
}
