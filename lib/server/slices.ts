// Long work on the request thread, done in slices so that other players' moves get in between.
import { setImmediate } from "node:timers/promises";
import { JsonText } from "./json-text";

/** A move takes several turns of the event loop, and waits this long in each. */
const SLICE_MS = 2;
/** A list of up to this many entries may hold long lists, as an account's packs hold questions. */
const SHORT_LIST = 50;

let lastTurn = Promise.resolve();

/** Waits for a turn of the event loop. Each turn goes to one waiter, however many there are. */
export function nextSlice(): Promise<void> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** Like `Array.from`. The work of a generator that gives the items is sliced too. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let endsAt = 0;
  for (const item of items) {
    if (performance.now() >= endsAt) {
      await nextSlice();
      endsAt = performance.now() + SLICE_MS;
    }
    results.push(map(item, results.length));
  }
  return results;
}

/** Serialises a reply that may have long lists in it. */
export async function jsonInSlices<Value>(value: Value): Promise<JsonText<Value>> {
  return joinJson(await mapInSlices(piecesOf(value), (piece) => Buffer.from(piece)));
}

/** A reply made of these pieces of JSON. As bytes, it need not be encoded all at once to be sent. */
export async function joinJson<Value>(pieces: readonly Uint8Array[]): Promise<JsonText<Value>> {
  const whole = Buffer.allocUnsafe(pieces.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  await mapInSlices(pieces, (piece) => {
    whole.set(piece, offset);
    offset += piece.length;
  });
  return new JsonText(whole);
}

function* piecesOf(value: unknown): Generator<string> {
  if (typeof value !== "object" || value === null) {
    yield JSON.stringify(value ?? null);
  } else if (Array.isArray(value)) {
    yield "[";
    for (const [index, entry] of value.entries()) {
      if (index > 0) yield ",";
      if (value.length > SHORT_LIST) yield JSON.stringify(entry ?? null);
      else yield* piecesOf(entry);
    }
    yield "]";
  } else {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    for (const [index, [name, field]] of fields.entries()) {
      yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:`;
      yield* piecesOf(field);
    }
    yield "}";
  }
}
