import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { wordingOf } from "../moodle/wording";
import { headerRoles } from "./header";
import { widthOf, type Known, type Row, type Table } from "./row";
import { splitRows } from "./split";

// Anki's "Notes in Plain Text": https://docs.ankiweb.net/importing/text-files.html#file-headers

const SETTING = /^#(separator|html|columns|(?:notetype|deck|tags|guid)(?: column)?):(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", colon: ":" }),
);
const SOUND = /\[sound:[^[\]]*\]/g;
const GAP = /\{\{c\d+::(.{1,300}?)\}\}/gs;

/** The cards of a file that begins with Anki's settings, or null for any other. */
export function ankiTable(text: string, likelySeparator = "\t"): Table | null {
  const lines = text.split("\n", 40);
  const count = lines.findIndex((line) => !line.startsWith("#"));
  const top = lines.slice(0, count < 0 ? undefined : count);
  const settings = new Map(
    top.flatMap((line) => {
      const [, name, value = ""] = SETTING.exec(line) ?? [];
      return name ? [[name.toLowerCase(), value] as const] : [];
    }),
  );
  if (settings.size === 0) return null;
  const said = settings.get("separator") ?? "";
  const separator = SEPARATORS.get(said.trim().toLowerCase()) ?? said[0] ?? likelySeparator;
  const body = "\n".repeat(top.length) + text.slice(top.join("\n").length + 1);
  const rows = [...splitRows(body, separator)];

  const [names] = splitRows(settings.get("columns") ?? "", separator);
  const named = names && headerRoles(names);
  const cards: Known = Array.from({ length: widthOf(rows) }, (_, column) => named?.[column]);
  for (const name of ["notetype", "tags", "guid", "deck"]) {
    const column = Number(settings.get(`${name} column`)) - 1;
    if (column in cards)
      cards[column] = name === "deck" && !cards.includes("category") ? "category" : "skip";
  }
  if (!named) {
    for (const role of ["question", "answer"] as const) {
      const free = cards.indexOf(undefined);
      cards[free < 0 ? cards.length : free] = role;
    }
  }
  const isHtml = /true/i.test(settings.get("html") ?? "");
  return { rows: rows.map((row) => asCard(row, cards, isHtml)), cards };
}

function asCard(row: Row, roles: Known, isHtml: boolean): Row {
  const card: Required<Pick<Row, "pictures" | "notes">> = { pictures: [], notes: [] };
  const texts = row.cells.map((cell, column) => {
    const saved = cell?.text ?? "";
    if (roles[column] === "category") return saved.split("::").at(-1) ?? "";
    if (saved === "" || roles[column] === "skip") return saved;
    const silent = saved.replace(SOUND, "");
    const { text, pictures, hasMedia } = wordingOf(silent, isHtml ? "html" : "plain");
    for (const picture of pictures) card.pictures.push({ ...picture, column });
    if (hasMedia || silent !== saved) card.notes = [{ cause: "picture" }];
    return text;
  });
  // A cloze note has its answer inside its first field, and only remarks in its second.
  const [question, answer] = [roles.indexOf("question"), roles.indexOf("answer")];
  const front = texts[question] ?? "";
  const [gap, another] = front.length > 2 * PACK_LIMITS.text ? [] : front.matchAll(GAP);
  if (gap && answer >= 0) {
    texts[question] = front.replace(GAP, "_____");
    texts[answer] = gap[1]?.split("::")[0] ?? "";
  }
  const cells = Array.from(texts, (text = "") => ({ text }));
  return { line: row.line, cells, ...card, flaw: another ? { cause: "gaps" } : row.flaw };
}
