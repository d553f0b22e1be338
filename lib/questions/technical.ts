import type { Difficulty } from "../games/questions/dealing";
import type { Question } from "../games/questions/kinds";
import { below, pick, shuffled, type Random } from "../games/random";
import { NEAREST } from "./draw";
import stored from "./technical.json";
import { storedTemplates, worded, type Instance, type Template } from "./template";

type Card = { key: string; template: Template; instance: Instance };

export const TEMPLATES: readonly Template[] = storedTemplates.parse(stored);

/** A deck for each template. */
export const DECKS = TEMPLATES.map((template) => ({
  template,
  cards: template.instances.map((instance, index) => {
    return { key: `${template.topic}/${template.id}:${index}`, template, instance };
  }),
}));

/** A question on one of the topics, or null where none of them is technical. */
export function dealTechnical(
  topics: readonly string[],
  difficulty: Difficulty,
  used: readonly string[],
  random: Random,
): Question | null {
  const decks = DECKS.filter(({ template }) => topics.includes(template.topic));
  if (decks.length === 0) return null;
  const lastUse = new Map(used.map((key, index) => [key, index]));
  const lastUseOf = ({ key }: Card): number => lastUse.get(key) ?? -1;

  for (const level of NEAREST[difficulty]) {
    const open = decks
      .filter(({ template }) => template.difficulty === level)
      .map(({ cards }) => ({
        fresh: cards.filter(({ key }) => !lastUse.has(key)),
        last: Math.max(...cards.map(lastUseOf)),
      }))
      .filter(({ fresh }) => fresh.length > 0);
    if (open.length === 0) continue;
    const { fresh } = pick(
      least(open, ({ last }) => last),
      random,
    );
    return questionOf(pick(fresh, random), random);
  }
  const cards = decks.flatMap((deck) => deck.cards);
  return questionOf(pick(least(cards, lastUseOf), random), random);
}

function least<Item>(items: readonly Item[], size: (item: Item) => number): Item[] {
  const smallest = Math.min(...items.map(size));
  return items.filter((item) => size(item) === smallest);
}

function questionOf({ key, template, instance }: Card, random: Random): Question {
  const { snippet, tables } = instance;
  const [answer, ...wrong] = instance.options;
  const right = below(instance.options.length, random);
  const options = shuffled(wrong, random).toSpliced(right, 0, answer);
  return {
    kind: "choice",
    keys: [key],
    category: template.topic,
    text: worded(template.text, instance),
    ...(snippet && { snippet: { language: template.language, text: snippet } }),
    ...(tables && { tables }),
    options: options.map((text) => ({ text: { en: text, es: text }, literal: true })),
    right,
    explanation: worded(template.explanation, instance),
  };
}
