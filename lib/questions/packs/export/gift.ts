import type { Locale } from "../../../games/game";
import { packKindOf, type Pack, type PackQuestion } from "../../../games/questions/kinds";
import { piecesOf, type Piece } from "../../../games/questions/markup";
import { usualMargin } from "../../../games/questions/number";
import { TRUE_FALSE } from "../read/answer";
import { categoryOf } from "../read/moodle/question";
import { fitAll, type Exported, type Fitted } from "./losses";

/** Moodle takes only certain shares of the credit. A tenth is the least of the equal ones. */
const MOST_SHARES = 10;

type Entry = { category?: string; gift: string };

export function writeGift({ name, questions }: Pack, locale: Locale): Exported {
  const { entries, losses } = fitAll(questions, locale, (question) => entryOf(question, locale));
  // A category lasts until the next one, so a question that has none needs one of Moodle's defaults.
  const usual = `${locale === "es" ? "Por defecto en" : "Default for"} ${name.replace(/[/\\{}]/g, " ")}`;
  const paragraphs = entries.flatMap(({ category, gift }, place) =>
    category === entries[place - 1]?.category ? [gift] : [`$CATEGORY: ${category ?? usual}`, gift],
  );
  return { content: `${paragraphs.join("\n\n")}\n`, held: entries.length, losses };
}

function entryOf(question: PackQuestion, locale: Locale): Fitted<Entry> {
  const { explanation, picture, seconds } = question;
  const unit = "value" in question ? question.unit : undefined;
  const text = unit ? `${question.text} (${unit})` : question.text;
  const options = "options" in question ? question.options : [];
  const markup = markupFor([text, explanation ?? "", ...options]);
  const say = (words: string, isMarked = /^[[%]/.test(words)): string =>
    (isMarked ? markup : "") + escaped(markup === "[html]" ? htmlOf(words) : words);

  const answers = answersOf(question, say, locale);
  if ("leftOut" in answers) return answers;
  const lines = [...answers, ...(explanation ? [`####${say(explanation)}`] : [])];
  const path = question.category?.replaceAll("/", "//") ?? "";
  const isKept = !/[\n\\{}]/.test(path) && categoryOf(path) === question.category;
  return {
    entry: {
      category: isKept ? path : undefined,
      gift: `${say(text, true)} {${lines.join("\n")}\n}`,
    },
    changes: {
      picture,
      seconds,
      unit,
      category: path && !isKept,
      margin: "value" in question && question.margin === undefined,
      spelling: packKindOf(question).name === "typed",
    },
  };
}

/** The lines between the braces. The first is on the line of the opening one. */
function answersOf(
  question: PackQuestion,
  say: (words: string) => string,
  locale: Locale,
): string[] | Extract<Fitted<Entry>, { leftOut: string }> {
  if ("poll" in question) return { leftOut: "poll" };
  if ("value" in question)
    return [`#${question.value}:${question.margin ?? usualMargin(question)}`];
  if ("accepted" in question) {
    // Moodle takes any arrow for a question of matching, and a bare * for any text.
    if (question.accepted.some((answer) => answer.includes("->"))) return { leftOut: "signs" };
    const literal = (answer: string): string =>
      (/^[[%]/.test(answer) ? "[plain]" : "") + escaped(answer.replaceAll("*", "\\*"));
    return ["", ...question.accepted.map((answer) => `=${literal(answer)}`)];
  }
  if ("order" in question) {
    // Moodle takes each line for an item in HTML, and undoes no escape in it.
    if (
      question.order.some((item) => /[{}\\\n<]|&\S+;|####|^(?:\/\/|::|\$CATEGORY|\[)/i.test(item))
    )
      return { leftOut: "signs" };
    return [
      `>${question.order.length} ALL VERTICAL ABSOLUTE_POSITION SHOW none`,
      ...question.order,
    ];
  }
  const { options, correct } = question;
  if (!("all" in question)) {
    if (options.join("\n") === TRUE_FALSE[locale].join("\n"))
      return [correct.includes(0) ? "TRUE" : "FALSE"];
    return [
      "",
      ...options.map((option, place) => (correct.includes(place) ? "=" : "~") + say(option)),
    ];
  }
  const right = new Set(correct);
  if (right.size > MOST_SHARES) return { leftOut: "many-right" };
  const share = (among: number): number => Number((100 / Math.min(among, MOST_SHARES)).toFixed(5));
  const [gain, cost] = [share(right.size), -share(options.length - right.size)];
  return [
    "",
    ...options.map((option, place) => `~%${right.has(place) ? gain : cost}%${say(option)}`),
  ];
}

/** Code and formulas need HTML. Otherwise a text says that it is plain if it could be taken for more. */
function markupFor(texts: string[]): "[html]" | "[plain]" | "" {
  if (texts.flatMap(piecesOf).some(({ kind }) => kind !== "words")) return "[html]";
  return texts.some((text) => /[<&\\[]|^[/$%`]/.test(text)) ? "[plain]" : "";
}

function escaped(text: string): string {
  return text.replace(/[~=#{}:\\]/g, "\\$&").replaceAll("\n", "\\n");
}

function htmlOf(text: string): string {
  const htmlOfPiece = (piece: Piece): string => {
    const html = piece.text
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;");
    if (piece.kind === "words") return html.replaceAll("\n", "<br>");
    if (piece.kind === "code") return piece.isBlock ? `<pre>${html}</pre>` : `<code>${html}</code>`;
    return piece.isBlock ? `$$${html}$$` : `\\(${html}\\)`;
  };
  return piecesOf(text).map(htmlOfPiece).join("");
}
