import type { Finding } from "../finding";
import { folded } from "../text";
import type { Fields } from "./fields";
import { isNumberingName, namedRoles } from "./header";
import { isTotal, textAt, textsOf, type Cell, type Row, type Table } from "./row";

/** A list of answers that is apart from the questions. Each names its question by number or text. */
export type Key = { line: number; question: string; answer: Cell }[];

const LABEL =
  /^(?:answer key|(?:correct )?answers|key|solutions|soluciones|solucionario|respuestas(?: correctas)?|claves?(?: de respuestas)?)(?::\s*|$)/;
const NUMBER = /^(?:(?:question|pregunta|q|p) ?)?(\d{1,5})(?:[.):]|\.0)?$/i;
/** `1. B`, `2-c` or `3V`, of which a row may have several. */
const MARKED = /(\d{1,5}) ?(?:\.-|[.):=–-])? ?([a-lvt]|true|false|verdadero|falso)\b[\s,;.)]*/gi;
const MARK = /^(?:[a-lvt]\)?|true|false|verdadero|falso)$/i;

/** Parts the rows from an answer key at their end, if they have one. */
export function splitKey(rows: Row[]): { rows: Row[]; key?: Key } {
  const start = rows.findLastIndex((row) => !numberedAnswers(row) && !isTotal(row)) + 1;
  const key = rows.slice(start).flatMap((row) => numberedAnswers(row) ?? []);
  // A key may have a label, and then a header.
  const end =
    rows.slice(0, start).findLastIndex((row, at) => at < start - 2 || !isKeyHeading(row)) + 1;
  const questions = rows.slice(0, end);
  const isLabelled = rows.slice(end, start).some((row) => textsOf(row).length === 1);
  // With no label, `7, 20` could be a template's empty row, and `1, one` a card.
  const isKey =
    key.length > 0 &&
    end > 0 &&
    (isLabelled ||
      (questions.some((row) => textsOf(row).length > 2) &&
        (end < start || key.every(({ answer }) => MARK.test(answer.text)))));
  return isKey ? { rows: questions, key } : { rows };
}

/** The answer key that a whole sheet is, by its name, its heading or its content. */
export function keyOfSheet({ sheet = "", rows }: Table): Key | undefined {
  const start = rows.findIndex((row, at) => at > 1 || !isKeyHeading(row));
  const [headings, body] = [rows.slice(0, start), rows.slice(start)];
  const isLabelled = [sheet, ...headings.flatMap(textsOf)].some((text) => LABEL.test(folded(text)));
  const roles = headings.map(namedRoles).at(-1) ?? [];
  const entries = body.map((row): Key | null => {
    const [question, second] = row.cells.filter((cell) => cell?.text);
    const answer = roles.includes("answer") ? row.cells[roles.indexOf("answer")] : second;
    const plain = question && answer && [{ line: row.line, question: idOf(question.text), answer }];
    return numberedAnswers(row) ?? plain ?? null;
  });
  if (start < 0 || entries.includes(null) || roles.includes("option")) return undefined;
  const key = entries.flatMap((entry) => entry ?? []);
  const isMarks = key.every(({ answer }) => MARK.test(answer.text));
  const isNumbered = key.every(({ question }) => NUMBER.test(question));
  return isLabelled || (isNumbered && (isMarks || roles.includes("answer"))) ? key : undefined;
}

/** "Answer key", or a header such as "Question, Answer". */
function isKeyHeading(row: Row): boolean {
  const texts = textsOf(row);
  if (texts.length === 1) return folded(texts.join()).replace(LABEL, "") === "";
  const roles = namedRoles(row);
  const isNamed = (_: unknown, column: number): boolean =>
    !textAt(row, column) || roles[column] === "question" || isNumberingName(textAt(row, column));
  const rest = roles.filter((role, column) => !isNamed(role, column) && role !== "explanation");
  return rest.length === 1 && rest[0] === "answer";
}

function numberedAnswers(row: Row): Key | null {
  const { line } = row;
  const [first, second, third] = row.cells.filter((cell) => cell?.text);
  if (first && second && !third && NUMBER.test(first.text) && !second.text.endsWith("?"))
    return [{ line, question: idOf(first.text), answer: second }];
  const text = textsOf(row).join(" ");
  const label = LABEL.exec(folded(text.slice(0, 40)))?.[0] ?? "";
  const marks = text.slice(label.length).trim();
  if (!/^\d/.test(marks) || marks.replace(MARKED, "") !== "") return null;
  return Array.from(marks.matchAll(MARKED), ([, number = "", mark = ""]) => ({
    line,
    question: idOf(number),
    answer: { text: mark },
  }));
}

function idOf(text: string): string {
  const number = NUMBER.exec(text)?.[1];
  return number ? String(Number(number)) : folded(text);
}

/**
 * Gives each question that has no answer its own from the key. Questions with no numbers are
 * counted, but only if they are as many as the answers: one too many would shift all the rest.
 */
export function* answerFrom(key: Key, questions: Fields[]): Generator<Finding> {
  const isCounted = questions.length === key.length && questions.every(({ number }) => !number);
  const byId = uniquely(
    questions.flatMap((fields, place) => {
      const ids = [isCounted ? String(place + 1) : fields.number, fields.common.text].map(idOf);
      return [...new Set(ids)].map((id) => [id, fields] as const);
    }),
  );
  const entries = uniquely(key.map((entry) => [entry.question, entry]));
  for (const { line, question, answer } of key) {
    const fields = entries.get(question) && byId.get(question);
    const own = fields?.answers.find(({ text }) => text);
    if (fields && !own) fields.answers = [answer];
    else if (!fields) yield { line, note: { cause: "unmatched-key", value: question } };
    else if (own?.text !== answer.text)
      yield { line: fields.row.line, note: { cause: "key-differs", value: answer.text } };
  }
}

/** A map in which an id that comes twice has no value. */
function uniquely<Value>(pairs: (readonly [string, Value])[]): Map<string, Value | undefined> {
  const values = new Map<string, Value | undefined>();
  for (const [id, value] of pairs) values.set(id, values.has(id) ? undefined : value);
  return values;
}
