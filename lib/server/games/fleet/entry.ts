import { fleet } from "../../../games/fleet";
import { GRID_SIZE } from "../../../games/fleet/placement";
import { FLEET_REFUSALS } from "../../../games/fleet/refusals";
import { fleetView } from "../../../games/fleet/schemas";
import { fleetErrors } from "../../../i18n/fleet-errors";
import type { ServerEntry, Guide } from "../entry";

const guide: Guide = {
  about: `Each player hides five ships on a grid of ${GRID_SIZE} by ${GRID_SIZE}, both at once.
They then take turns to fire at the other's grid, and whoever first sinks every ship wins. While
placing, \`legal\` holds one valid fleet. It is always the same, so a rival can guess it. Under the
\`salvo\` rule a turn is one \`salvo\` action, and \`legal\` holds one example of the right length.
\`shoot\` is the same as a salvo of one cell, and the wrong number of cells is \`wrong-shot-count\`.`,
  phases: ["placing", "battle"],
  endings: ["fleet-sunk"],
  state: fleetView,
};

export const fleetServerEntry = {
  games: [fleet],
  refusals: { statuses: FLEET_REFUSALS, messages: fleetErrors },
  guides: { fleet: guide },
} satisfies ServerEntry;
