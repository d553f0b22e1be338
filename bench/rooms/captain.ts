import {
  cellIndex,
  CELLS,
  cellsOf,
  randomFleet,
  sameCell,
  type Cell,
  type Placement,
} from "@/lib/games/fleet/placement";
import { below, type Random } from "@/lib/games/random";

/** About as often as the best computer hits, so that matches last as long as real ones. */
const HIT_RATE = 0.35;

/** One side of one match of Fleet. It knows where its ships are, and so can aim the rival's shots. */
export class Captain {
  readonly fleet: Placement[];
  private readonly afloat: Cell[];
  private readonly water: Cell[];

  constructor(private readonly random: Random) {
    this.fleet = randomFleet({ allowAdjacent: false }, random);
    this.afloat = this.fleet.flatMap(cellsOf);
    const taken = new Set(this.afloat.map(cellIndex));
    this.water = CELLS.filter((_, index) => !taken.has(index));
  }

  /** The cell that the rival fires at next. */
  nextTarget(): Cell | undefined {
    const hits = this.random() < HIT_RATE || this.water.length === 0;
    const cells = hits ? this.afloat : this.water;
    return cells.splice(below(cells.length, this.random), 1)[0];
  }

  /** Throws if anything that this player received holds a ship that is not their own. */
  checkSecrecy(received: unknown): void {
    if (typeof received !== "object" || received === null) return;
    if (isShip(received) && !this.fleet.some((own) => sameCell(own, received))) {
      throw new Error(`A player was sent the rival's ship ${JSON.stringify(received)}`);
    }
    for (const part of Object.values(received)) this.checkSecrecy(part);
  }
}

function isShip(value: object): value is Placement {
  return "orientation" in value;
}
