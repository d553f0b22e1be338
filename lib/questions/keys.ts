import { BANK } from "./bank";
import { DECKS } from "./technical";

/** Whether it names a fact, or a technical question. */
export function isBankKey(name: string): boolean {
  const items = [...BANK.flatMap(({ facts }) => facts), ...DECKS.flatMap(({ cards }) => cards)];
  return items.some(({ key }) => key === name);
}
