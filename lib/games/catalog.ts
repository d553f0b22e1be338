import { arena } from "./arena";
import { fleet } from "./fleet";
import type { Catalog } from "./game";
import { daily } from "./quiz/daily";
import { binaryDuel, precisionDuel } from "./quiz/duels";
import { party } from "./quiz/party";
import { sabotage } from "./quiz/sabotage";
import { precision, survival } from "./quiz/solo";
import { trainedY } from "./y/trained";

export const catalog: Catalog = [
  ...[fleet, trainedY],
  ...[survival, precision, daily, binaryDuel, precisionDuel, sabotage, party],
  arena,
];
