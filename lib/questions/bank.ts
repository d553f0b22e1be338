import type { Wording } from "../games/questions/kind";
import stored from "./bank.json";
import { storedBank, type Fame, type Measure } from "./measure";

export type Fact = { key: string; name: Wording; fame: Fame; value: number };
export type FactSet = Measure & { facts: Fact[] };

const { things, measures } = storedBank.parse(stored);

export const BANK: readonly FactSet[] = measures.map(({ values, ...measure }) => ({
  ...measure,
  facts: Object.entries(values).map(([id, value]) => {
    const thing = things[id];
    if (!thing) throw new Error(`The bank has a value of ${measure.id} for an unknown ${id}`);
    const [fame, en, es] = thing;
    return { key: `${measure.id}:${id}`, name: { en, es }, fame, value };
  }),
}));
