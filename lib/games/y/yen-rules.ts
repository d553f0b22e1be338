import { rivalOf } from "../game";
import { accept } from "../result";
import { cellNamed, indexOf, onBoard, stoneAt, type Cell, type Position } from "./board";
import { invalid, type Parsed } from "./notation-errors";
import { allowsSwap, turnIn, VARIANT_RULES, variantNamed, type Variant } from "./variants";

/** `left` is the stones that a turn of Dice has left, and `last` the rival's last stone in Tabu. */
export type YenPosition = Position & {
  readonly pieRule: boolean;
  readonly variant?: Variant;
  readonly left?: number;
  readonly last?: Cell;
};

/** An object's fields, by their names in lower case with no spaces, hyphens or underscores. */
export type Fields = Map<string, unknown>;

/** The rules that a YEN gives. Those that depend on its board are still unchecked, in `fields`. */
type Rules = { variant: Variant; pieRule: boolean; blocked: unknown[]; fields: Fields };

const KNOWN_RULES = ["variant", "pierule", "honey", "left", "last"];

/**
 * Other names under which a rule is given, outside `rules`. Some of YOVI's programs list their
 * variants in `variants`, and the cells that hold a bomb in `e`.
 */
const OTHER_RULES = ["variants", "e", "rule", "swap", "holes", "blockedcells"];

export function fieldsOf(value: unknown): Fields | null {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return null;
  return new Map(Object.entries(value).map(([name, field]) => [keyOf(name), field]));
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** A string or a number as trimmed text in upper case. Any other value gives an empty string. */
export function capitals(value: unknown): string {
  const plain = typeof value === "string" || typeof value === "number";
  return plain ? String(value).trim().toUpperCase() : "";
}

/** Whether a rule with this value leaves the game as it is, whatever the rule may be. */
export function isOff(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((each) => typeof each === "string" && isOff(each));
  if (typeof value === "string") return /^\s*(standard|classic|none)?\s*$/i.test(value);
  const fields = fieldsOf(value);
  if (fields) return fields.size === 0 || fields.get("enabled") === false;
  return value === false || value === null || value === undefined;
}

/** Every rule that is on is either kept or refused: ignoring one could give an illegal move. */
export function readRules(yen: object): Parsed<Rules> {
  const gathered = gatherRules(yen);
  if (!gathered.ok) return gathered;
  const fields = gathered.value;

  const pie = fieldsOf(fields.get("pierule") ?? {});
  const pieRule = pie?.size === 0 ? false : pie?.get("enabled");
  if (typeof pieRule !== "boolean") return invalid({ kind: "pie-rule" });
  const name = capitals(fields.get("variant") ?? "classic");
  const variant = name === "STANDARD" ? "classic" : variantNamed(name);
  if (!variant) return invalid({ kind: "variant" });

  const blocked = blockedBy(fields.get("honey"));
  if (!blocked) return invalid({ kind: "honey" });
  if (blocked.length === 0) return accept({ variant, pieRule, blocked, fields });
  // YOVI's Honey is Holey, with the holes in a list and not in the layout.
  const mayHaveHoles = variant === "classic" || variant === "holey";
  if (!mayHaveHoles) return invalid({ kind: "honey-variant", found: variant });
  return accept({ variant: "holey", pieRule, blocked, fields });
}

/** Collects the fields of `rules`, and any rule that was put beside `rules` by mistake. */
function gatherRules(yen: object): Parsed<Fields> {
  const within = fieldsOf(yen)?.get("rules") ?? {};
  if (!fieldsOf(within)) return invalid({ kind: "rules" });
  const beside = Object.entries(yen).filter(
    ([name, value]) =>
      [...KNOWN_RULES, ...OTHER_RULES].includes(keyOf(name)) || fieldsOf(value)?.has("enabled"),
  );

  const rules: Fields = new Map();
  for (const [name, value] of [...Object.entries(within), ...beside]) {
    const key = keyOf(name);
    if (value === null) continue;
    if (!KNOWN_RULES.includes(key)) {
      if (isOff(value)) continue;
      const values = [value].flat().filter((each) => typeof each === "string");
      const found = values.length > 0 ? `${name}: ${values.join(", ")}` : name;
      return invalid({ kind: "unknown-rule", found });
    }
    if (rules.has(key) && !areAlike(rules.get(key), value)) {
      return invalid({ kind: "repeated-rule", found: name });
    }
    rules.set(key, value);
  }
  return accept(rules);
}

function areAlike(one: unknown, other: unknown): boolean {
  if (isOff(one) && isOff(other)) return true;
  return capitals(one) !== "" && capitals(one) === capitals(other);
}

/** The cells that a Honey rule lists, or null where the rule is not in its usual form. */
function blockedBy(honey: unknown): unknown[] | null {
  if (isOff(honey)) return [];
  const fields = fieldsOf(honey);
  if (fields?.get("enabled") !== true) return null;
  if (fields.size === 1) return [];
  const cells = fields.get("blockedcells");
  return fields.size === 2 && Array.isArray(cells) ? cells : null;
}

/** Applies the rules to a board, and checks those that must fit it: holes, stones left and the last stone. */
export function applyRules(board: Position, rules: Rules): Parsed<YenPosition> {
  const { variant, fields } = rules;
  const holes = readHoles(board, rules.blocked);
  if (!holes.ok) return holes;
  const position = {
    ...board,
    pieRule: rules.pieRule && allowsSwap(variant),
    ...(holes.value.length > 0 && { holes: holes.value }),
    ...(variant !== "classic" && { variant }),
  };

  if (fields.has("left")) {
    const left = stonesLeft(board, variant).find(
      (count) => String(count) === capitals(fields.get("left")),
    );
    if (!left) return invalid({ kind: "stones-left" });
    if (variant === "dice") return accept({ ...position, left });
  }
  if (variant === "tabu" && fields.has("last")) {
    const last = cellNamed(board.size, capitals(fields.get("last")));
    const isRivals = last && stoneAt(board, last) === rivalOf(board.turn);
    return isRivals ? accept({ ...position, last }) : invalid({ kind: "last-stone" });
  }
  return accept(position);
}

/** The layout's own holes and the blocked cells together, in order. */
function readHoles(board: Position, blocked: unknown[]): Parsed<number[]> {
  const holes = new Set(board.holes);
  for (const listed of blocked) {
    const [row, col] = ["row", "col"].map((name) => capitals(fieldsOf(listed)?.get(name)));
    if (!/^-?\d+ -?\d+$/.test(`${row} ${col}`)) return invalid({ kind: "honey" });
    const cell = { row: Number(row), col: Number(col) };
    if (!onBoard(board.size, cell) || stoneAt(board, cell) !== null) {
      return invalid({ kind: "honey-cell", ...cell });
    }
    holes.add(indexOf(cell));
  }
  return accept([...holes].sort((a, b) => a - b));
}

/** How many stones the turn can have left. Outside Dice, the board leaves one possibility. */
function stonesLeft({ stones, turn }: Position, variant: Variant): readonly number[] {
  const placed = stones.filter((stone) => stone !== null).length;
  const rolls = VARIANT_RULES[variant].faces ?? [0];
  return rolls.map((roll) => turnIn(variant, { seat: turn, placed, roll }).stones);
}
