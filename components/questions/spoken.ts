import { piecesOf } from "@/lib/games/questions/markup";

/** Signs that a screen reader says in its own language. Any other command is read by its name. */
const SIGNS = new Map(
  Object.entries({
    times: "×",
    cdot: "×",
    div: "÷",
    pm: "±",
    le: "≤",
    leq: "≤",
    ge: "≥",
    geq: "≥",
    ne: "≠",
    neq: "≠",
    approx: "≈",
    to: "→",
    rightarrow: "→",
    infty: "∞",
    sum: "∑",
    int: "∫",
    circ: "°",
    pi: "π",
  }),
);
const POWERS = new Map(Object.entries({ 2: "²", 3: "³", "°": "°" }));

/** Commands that only change how a formula looks. */
const STYLE = /^(?:left|right|text\w*|math\w*|operatorname|displaystyle|ce)$/;

/**
 * A question's text for a label or an announcement, where a screen reader would run the parts of a
 * drawn formula together: ½ would be "12". Here `$\frac{1}{2}$` is "1/2", and code has no backticks.
 */
export function spoken(text: string): string {
  return piecesOf(text)
    .map((piece) => {
      if (piece.kind === "words") return piece.text;
      const said = piece.kind === "formula" ? inOneLine(piece.text) : piece.text;
      return piece.isBlock ? ` ${said} ` : said;
    })
    .join("");
}

function inOneLine(latex: string): string {
  const tokens = (latex.match(/\\[a-z]+ *|\\.|\s+|[^]/giu) ?? []).reverse();

  function until(end?: string): string {
    let said = "";
    while (tokens.length > 0 && tokens.at(-1) !== end) said += next();
    tokens.pop();
    return said;
  }

  /** What a command applies to, in brackets unless it is one number or one letter. */
  function argument(): string {
    if (!tokens.at(-1)?.trim()) tokens.pop();
    const said = next().trim();
    return /^(?:[\d.,]+|.)$/u.test(said) ? said : `(${said})`;
  }

  function next(): string {
    const token = tokens.pop() ?? "";
    if (token === "{") return until("}");
    if (token === "_") return `_${argument()}`;
    if (token === "^") {
      const power = argument();
      return POWERS.get(power) ?? `^${power}`;
    }
    if (!token.startsWith("\\")) return token;
    const name = token.slice(1).trim();
    if (/^[dt]?frac$/.test(name)) return ` ${argument()}/${argument()} `;
    if (name === "sqrt") return `${tokens.at(-1) === "[" ? `${until("]")}]` : ""}√${argument()}`;
    if (STYLE.test(name)) return "";
    return /^[,;:!\\]?$/.test(name) ? " " : ` ${SIGNS.get(name) ?? name} `;
  }

  return until().replace(/\s+/g, " ").trim();
}
