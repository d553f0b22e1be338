import { packKindOf, type PackQuestion } from "../../games/questions/kinds";

export function withoutId({ id, ...question }: PackQuestion): PackQuestion {
  return question;
}

/** How many old questions with the same answers a new one is compared with, to bound the time. */
const MOST_COMPARED = 10;

/** What a question is recognised by when it comes with no id, as from a corrected file. */
type Traits = { whole: string; words: string[]; answer: string; options: string[] };
type Entry = Traits & { id?: string };

/** Two questions with the same `key` are the same question, if `agree` also says so. */
type Likeness = {
  key(traits: Traits): unknown;
  /** `isOnlyPair` says that no other question, old or new, has that key. */
  agree?(old: Traits, next: Traits, isOnlyPair: boolean): boolean;
};

const TRUE_OR_FALSE = /^(?:false,true|falso,verdadero|no,(?:yes|sí))$/i;

/** The surest comes first. */
const LIKENESSES: Likeness[] = [
  { key: ({ whole }) => whole },
  { key: ({ words, options, answer }) => [words, options, answer] },
  { key: ({ words, answer }) => [words, answer] },
  // The answer was corrected.
  { key: ({ words, options }) => [words, options], agree: (old) => old.options.length > 1 },
  { key: ({ words }) => words, agree: (_old, _next, isOnlyPair) => isOnlyPair },
  // The text was reworded.
  {
    key: ({ options, answer }) => [options, answer],
    agree: (old, next, isOnlyPair) =>
      sharesMostWords(old, next) || (isOnlyPair && hasTellingOptions(old)),
  },
];

/** Like `Array.from`. The server's lets other requests in while it works. */
type MapAll = <Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Result,
) => Promise<Result[]>;

/**
 * The id of the old question that each of `questions` plainly is, if there is one. `ids` has those
 * that are known already. The server does this at a save, and the preview to say what a save will do.
 */
export async function recognise(
  questions: readonly PackQuestion[],
  ids: readonly (string | undefined)[],
  before: readonly PackQuestion[],
  mapAll: MapAll,
): Promise<(string | undefined)[]> {
  const taken = new Set(ids);
  const olds = await mapAll(before, (each) => ({ ...traitsOf(each), id: each.id }));
  const nexts = await mapAll(questions, (each, index): Entry => ({
    ...traitsOf(each),
    id: ids[index],
  }));
  for (const { key, agree = (): boolean => true } of LIKENESSES) {
    if (nexts.every(({ id }) => id)) break;
    const [oldGroups, nextGroups] = [
      await groupBy(olds, key, mapAll),
      await groupBy(nexts, key, mapAll),
    ];
    const pairs = await mapAll(nextGroups, ([name, group]) => {
      const twins = oldGroups.get(name) ?? [];
      const free = twins.filter(({ id }) => !taken.has(id));
      const isOnlyPair = twins.length === 1 && group.length === 1;
      return group.flatMap((next) => (next.id ? [] : [{ next, free, isOnlyPair }]));
    });
    await mapAll(pairs.flat(), ({ next, free, isOnlyPair }) => {
      const place = free.slice(0, MOST_COMPARED).findIndex((old) => agree(old, next, isOnlyPair));
      next.id = place < 0 ? undefined : free.splice(place, 1)[0]?.id;
      if (next.id) taken.add(next.id);
    });
  }
  return nexts.map(({ id }) => id);
}

async function groupBy<Item extends Traits>(
  items: readonly Item[],
  key: Likeness["key"],
  mapAll: MapAll,
): Promise<Map<string, Item[]>> {
  const groups = new Map<string, Item[]>();
  await mapAll(items, (item) => {
    const name = JSON.stringify(key(item));
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  });
  return groups;
}

function traitsOf(question: PackQuestion): Traits {
  const { pack } = packKindOf(question);
  const plain = question.text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return {
    whole: JSON.stringify(withoutId(question)),
    words: plain.match(/[\p{L}\p{N}]+|[^\s¿?¡!.,:;]/gu) ?? [],
    answer: JSON.stringify(pack.fingerprint(question)),
    options: pack.columns(question).options?.toSorted() ?? [],
  };
}

/** Two questions have little in common just because both are true, or both have the answer 8. */
function hasTellingOptions({ options }: Traits): boolean {
  return options.length > 1 && !TRUE_OR_FALSE.test(options.join());
}

function sharesMostWords(old: Traits, next: Traits): boolean {
  const known = new Set(old.words);
  const shared = next.words.filter((word) => known.has(word)).length;
  return shared >= (2 / 3) * Math.max(old.words.length, next.words.length);
}
