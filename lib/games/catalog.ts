import { arena } from "./arena";
import { fleet } from "./fleet";
import type { Catalog } from "./game";
import { daily } from "./versus/daily";
import { binaryDuel, precisionDuel } from "./versus/duels";
import { party } from "./versus/party";
import { sabotage } from "./versus/sabotage";
import { precision, survival } from "./versus/solo";
import { trainedY } from "./y/trained";

export const catalog: Catalog = [
  ...[fleet, trainedY],
  ...[survival, precision, daily, binaryDuel, precisionDuel, sabotage, party],
  arena,
];
