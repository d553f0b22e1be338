// Plays one match of a game at random, and saves it where `recorded.test.ts` replays it.
import { writeFileSync } from "node:fs";
import { pick, seededRandom } from "@/lib/games/random";
import { LOG_FORMAT } from "@/lib/rooms/events";
import { catalog } from "@/lib/server/games/catalog";
import { TestRoom } from "../support/test-room";
import { SECOND } from "../support/time";

const game = catalog.find(({ id }) => id === process.argv[2]);
if (!game) {
  console.error(`Usage: npm run record -- GAME [FILE]\nThe games: ${catalog.map(({ id }) => id)}`);
  process.exit(1);
}

const players = Array.from({ length: game.seats.min }, (_, seat) => (seat ? `p${seat}` : "ana"));
const random = seededRandom("0".repeat(32), "recording");
const testRoom = new TestRoom({ game, rules: { autoStart: false } });
for (const player of players.slice(1)) testRoom.ask(player, { type: "join" });
testRoom.ask("ana", { type: "start" });

const seen = () => ({ version: testRoom.room.version, view: testRoom.view("ana") });
const seenByHost = [seen()];
while (!testRoom.view().outcome) {
  const player = players[testRoom.view().toAct[0]];
  if (player) testRoom.play(player, pick(testRoom.view(player).legal, random));
  else testRoom.pass(SECOND);
}
seenByHost.push(seen());

const file = process.argv[3] ?? `tests/rooms/logs/${game.id}-format-${LOG_FORMAT}.json`;
const lines = (items) =>
  `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
const text = `{\n  "log": ${lines(testRoom.log)},\n  "seenByHost": ${lines(seenByHost)}\n}\n`;
// Users have logs like the ones that are already there, so none may be replaced.
writeFileSync(file, text, { flag: "wx" });
console.log(`Wrote ${file}.`);
