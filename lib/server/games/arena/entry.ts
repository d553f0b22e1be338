import { arena } from "../../../games/arena";
import { ARENA_REFUSALS } from "../../../games/arena/refusals";
import { arenaView } from "../../../games/arena/schemas";
import { arenaErrors } from "../../../i18n/arena-errors";
import type { ServerEntry, Guide } from "../entry";

const guide: Guide = {
  about: `Three against three: BLUE has seats 0 to 2, and RED 3 to 5. Everyone picks a Duckie, and
then in secret a lane; teammates pick different ones. Each lane is a duel of four-option questions,
with its own clock, \`step\` and \`deadline\`. A right answer takes health from the rival. A player
at 0 loses; after the last round the healthier wins, and a tie goes to sudden death. The first team
to win two lanes wins.`,
  phases: ["duckies", "lanes", "reveal", "duels"],
  endings: ["lanes", "no-questions"],
  state: arenaView,
};

export const arenaServerEntry = {
  games: [arena],
  refusals: { statuses: ARENA_REFUSALS, messages: arenaErrors },
  guides: { arena: guide },
} satisfies ServerEntry;
