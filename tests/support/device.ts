import { localPlan, openRoom, record } from "@/lib/client/localRoom";
import { y } from "@/lib/games/y";
import { countedEntropy } from "./entropy";
import { HOUR, NOON } from "./time";

/** A game of Y on a device, as it is stored there, which seat 0 wins along one side. */
export function deviceLog({ series, level = "easy", at = NOON - HOUR }) {
  const entropy = countedEntropy(series);
  const plan = localPlan(y, { size: 3, swap: false }, level, 0);
  const cells = [
    [2, 0],
    [0, 0],
    [2, 1],
    [1, 0],
    [2, 2],
  ];
  const { log } = cells.reduce(
    (local, [row, col], index) =>
      record(
        local,
        { type: "acted", seat: index % 2, action: { type: "place", row, col } },
        at + index,
        entropy,
      ),
    openRoom(plan, 0, at, entropy),
  );
  return JSON.parse(JSON.stringify(log));
}
