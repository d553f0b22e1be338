import { getNodeValue, parseTree, stripComments, type Node, type ParseError } from "jsonc-parser";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import {
  PastLimit,
  problem,
  type Finding,
  type Opened,
  type Outcome,
  type Reading,
} from "../finding";
import { isTriviaItem, ownOutcome, triviaOutcome } from "./questions";

/** The most items in a file, valid or not. Finding the fault in an invalid one is slow. */
const MOST_ITEMS = 4 * PACK_LIMITS.questions;

const JSON_START = /^(?:\[\s*)?(?:\{\s*(?:"|\}\s*$)|\]$)/;

/** Whether the text begins as JSON does. GIFT may begin with a brace, a bracket or a comment too. */
export function isJson(sample: string): boolean {
  return JSON_START.test(stripComments(sample).trim());
}

/**
 * Reads our JSON or Open Trivia DB's: a list of questions, an object with one, or several of
 * either.
 */
export function readJson(text: string): Opened {
  const errors: ParseError[] = [];
  // As a list, replies that were pasted one after another all parse.
  const source = `[${text}\n]`;
  const root = treeOf(source, errors);
  if (!root) return { format: "json", findings: [{ line: 1, ...problem("bad-json") }] };
  const found = [...itemsIn(root)];
  if (found.length > MOST_ITEMS) throw new PastLimit("questions");
  const first = found.find((each) => "type" in each && each.type === "object");
  const isTrivia = first
    ? "type" in first && isTriviaItem(getNodeValue(first))
    : /"response_code"/.test(text);
  return { format: isTrivia ? "opentdb" : "json", findings: findingsOf(source, found, errors) };
}

type Found = Node | { title: string };

/** The parser goes on past an error, so that a fault spoils only the question that it is in. */
function treeOf(source: string, errors: ParseError[]): Node | undefined {
  try {
    const root = parseTree(source, errors, { allowTrailingComma: true });
    // Very deep nesting overflows the stack. This makes that happen here, where it is caught.
    if (root) getNodeValue(root);
    return root;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function* itemsIn(root: Node): Generator<Found> {
  for (const node of root.children ?? []) {
    const list =
      node.type === "array" ? node : (field(node, "questions") ?? field(node, "results"));
    const title: unknown = (field(node, "name") ?? field(node, "title"))?.value;
    if (list && typeof title === "string") yield { title };
    yield* list?.type === "array" ? (list.children ?? []) : [node];
  }
}

function field(node: Node, key: string): Node | undefined {
  const properties = node.type === "object" ? node.children : [];
  return properties?.find(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function* findingsOf(source: string, found: Found[], errors: ParseError[]): Generator<Finding> {
  let [line, counted, next] = [1, 0, 0];
  const lineAt = (offset: number): number => {
    for (; counted < Math.min(offset, source.length - 3); counted++)
      if (source[counted] === "\n") line++;
    return line;
  };
  const takeErrors = (end: number): ParseError[] => {
    const from = next;
    while ((errors[next]?.offset ?? end) < end) next++;
    return errors.slice(from, next);
  };
  /** Between questions, a comma too few or too many loses nothing. */
  function* faultsBefore(end: number): Generator<Finding> {
    const fault = takeErrors(end).find(({ offset }) => !/[{[,]/.test(source.charAt(offset)));
    if (fault) yield { line: lineAt(fault.offset), ...problem("bad-json") };
  }

  const items = found.map((node): unknown => ("title" in node ? null : getNodeValue(node)));
  const isUnsure = mayCountFromOne(items);
  for (const [index, node] of found.entries()) {
    if ("title" in node) {
      yield { line, title: node.title };
      continue;
    }
    yield* faultsBefore(node.offset + 1);
    const end = node.offset + node.length;
    const saved = source.slice(node.offset, end);
    const isBroken = takeErrors(end).length > 0 || (node.type === "object" && !saved.endsWith("}"));
    const outcome = isBroken ? problem("bad-json") : outcomeOf(items[index]);
    const doubt = isUnsure && countedFromOne(items[index], outcome);
    yield { line: lineAt(node.offset), source: saved, ...(doubt || outcome) };
  }
  yield* faultsBefore(Infinity);
}

function outcomeOf(item: unknown): Outcome {
  if (typeof item !== "object" || !item || Array.isArray(item)) return problem("not-a-question");
  return isTriviaItem(item) ? triviaOutcome(item) : ownOutcome(item);
}

/** Its `correct`, where that is numbers, and how many options it has. */
function placesIn(item: unknown): { places: number[]; count: number } | null {
  if (!(typeof item === "object" && item && "options" in item && "correct" in item)) return null;
  const places: unknown[] = [item.correct].flat();
  return Array.isArray(item.options) && places.every((place) => typeof place === "number")
    ? { places, count: item.options.length }
    : null;
}

/** Whether the places may count from 1: no answer is 0, and some are one past the last option. */
function mayCountFromOne(items: unknown[]): boolean {
  const all = items.flatMap((item) => placesIn(item) ?? []);
  return (
    all.length > 1 &&
    all.some(({ places, count }) => places.includes(count)) &&
    all.every(({ places, count }) => places.every((place) => place > 0 && place <= count))
  );
}

function countedFromOne(item: unknown, outcome: Outcome): Outcome | null {
  if (!placesIn(item) || !("draft" in outcome) || !("correct" in outcome.draft)) return null;
  const { draft } = outcome;
  const readings: Reading[] = [
    { way: "position", draft: { ...draft, correct: draft.correct.map((place) => place - 1) } },
    { way: "from-zero", draft },
  ];
  return { ...problem("unsure-answer", draft.correct.join(", ")), readings };
}
