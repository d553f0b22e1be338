import type { Locale } from "../../../../games/game";
import { truthOf } from "../answer";
import { problem, type Finding, type Flaw, type Outcome } from "../finding";
import { categoryOf, outcomeOf, type Answer, type MoodleQuestion } from "./question";
import { elementsIn, textIn, treeOf, type Element } from "./tree";
import { wordingOf, type Markup, type Wording } from "./wording";

const MARKUPS = new Map<string, Markup>([
  ["html", "html"],
  ["moodle_auto_format", "auto"],
  ["markdown", "markdown"],
  ["plain_text", "plain"],
]);

const TYPES = new Map<string, MoodleQuestion["type"]>([
  ["multichoice", "one"],
  ["multichoiceset", "all"],
  ["oumultiresponse", "all"],
  ["truefalse", "truth"],
  ["shortanswer", "typed"],
  ["numerical", "number"],
  ["ordering", "order"],
  ["essay", { cause: "essay" }],
  ["matching", { cause: "matching" }],
]);

export function isMoodleXml(sample: string): boolean {
  return (
    sample.startsWith("<") &&
    /<quiz[\s/>]|<question\s+type\s*=/.test(sample) &&
    !/^<(?:!doctype )?html/i.test(sample)
  );
}

export function* readMoodleXml(xml: string, locale: Locale): Generator<Finding> {
  let category: string | undefined;
  let [line, counted] = [1, 0];
  const lineAt = (offset: number): number => {
    for (; counted < offset; counted++) if (xml[counted] === "\n") line++;
    return line;
  };
  const top = elementsIn(treeOf(xml, "xml"));
  let isWhole = true;
  for (const element of questionsIn(top)) {
    const { type } = element.attributes;
    isWhole = element.isClosed;
    if (type === "category") {
      category = categoryOf(valueOf(element, "category", "text"));
      continue;
    }
    const question = { ...questionOf(element, xml), category };
    const outcome: Outcome =
      type === "description" ? { note: { cause: "description" } } : outcomeOf(question, locale);
    yield {
      line: lineAt(element.start),
      source: sourceOf(question),
      ...withExactness(outcome, element),
    };
  }
  if (
    isWhole &&
    top.some(({ name, isClosed, children }) => name === "quiz" && !isClosed && children.length > 0)
  )
    yield { line: lineAt(xml.trimEnd().length), ...problem("bad-xml") };
}

/** One that is not closed has the later ones inside it. */
function* questionsIn(elements: Element[]): Generator<Element> {
  for (const element of elements) {
    if (element.name === "question") yield element;
    yield* questionsIn(
      elementsIn(element.children, element.name === "question" ? "question" : undefined),
    );
  }
}

function childOf(element: Element | undefined, name: string): Element | undefined {
  return elementsIn(element?.children, name)[0];
}

function valueOf(element: Element, ...path: string[]): string {
  return textIn(path.reduce(childOf, element)).trim();
}

function questionOf(element: Element, xml: string): MoodleQuestion {
  const stem = childOf(element, "questiontext");
  const usual = MARKUPS.get(stem?.attributes.format ?? "") ?? "html";
  const say = (
    field: Element | undefined,
    markup = MARKUPS.get(field?.attributes.format ?? "") ?? usual,
  ): Wording => withFiles(wordingOf(savedText(field, xml), markup), field);

  const type = typeOf(element);
  const isPlain = type === "typed" || type === "number" || type === "truth";
  const answers = elementsIn(element.children, "answer").map((answer, place): Answer => {
    const [plain, marked] = [say(answer, "plain"), isPlain ? undefined : say(answer)];
    // An option that is nothing but a tag, such as `<br>`, is about that tag.
    const isTag = /^<[^<>]*>$/.test(plain.text) && !marked?.pictures[0];
    const wording = marked && !isTag ? marked : plain;
    const tolerance = type === "number" && valueOf(answer, "tolerance");
    if (tolerance) wording.text += `:${tolerance}`;
    // Old exports have the words in the site's language, with true first.
    if (type === "truth" && !truthOf(wording.text)) wording.text = String(place === 0);
    return { weight: weightOf(answer), wording, feedback: say(childOf(answer, "feedback")) };
  });

  const wording = say(stem);
  wording.text ||= valueOf(element, "name", "text");
  // Moodle 1.9 kept a picture apart from the text.
  const [name, base64] = [valueOf(element, "image"), valueOf(element, "image_base64")];
  if (name) wording.pictures.push({ url: base64 ? `data:;base64,${base64}` : name, alt: "" });
  const units = elementsIn(childOf(element, "units")?.children, "unit");
  const unit = units.find((each) => Number(valueOf(each, "multiplier") || 1) === 1);
  const notes: Flaw[] = isCaseSensitive(element) ? [{ cause: "letter-case" }] : [];
  return {
    type,
    wording,
    answers,
    feedback: say(childOf(element, "generalfeedback")),
    unit: unit && valueOf(unit, "unit_name"),
    notes,
  };
}

/** An answer that is not closed would hide the later ones inside it. HTML in a text need not be. */
function isWellFormed({ name, isClosed, children }: Element): boolean {
  const inner = name === "text" ? [] : elementsIn(children);
  return (isClosed || children.length === 0) && inner.every(isWellFormed);
}

function typeOf(element: Element): MoodleQuestion["type"] {
  if (!isWellFormed(element)) return { cause: "bad-xml" };
  const { type } = element.attributes;
  if (!type) return { cause: "bad-field", value: "type" };
  const known = TYPES.get(type) ?? { cause: "moodle-type", value: type };
  return known === "one" && /^(?:false|0)$/i.test(valueOf(element, "single")) ? "all" : known;
}

/** Old exports give the credit in a tag, and from 0 to 1. */
function weightOf(answer: Element): number {
  const old = valueOf(answer, "fraction");
  return old ? 100 * Number(old) : parseFloat(answer.attributes.fraction ?? "0");
}

function isCaseSensitive(element: Element): boolean {
  return (
    element.attributes.type === "shortanswer" && /^(?:1|true)$/.test(valueOf(element, "usecase"))
  );
}

/** Someone who asks for the right capitals would not forgive a slip. */
function withExactness(outcome: Outcome, element: Element): Outcome {
  if (!("draft" in outcome && "accepted" in outcome.draft && isCaseSensitive(element)))
    return outcome;
  return { ...outcome, draft: { ...outcome.draft, exact: true } };
}

/** A field's text. People who write the file themselves leave out the CDATA, or the `<text>`. */
function savedText(field: Element | undefined, xml: string): string {
  const text = childOf(field, "text");
  if (!text) return field?.children.filter((node) => typeof node === "string").join("") ?? "";
  return elementsIn(text.children).length > 0 ? xml.slice(...text.content) : textIn(text);
}

/** Gives the picture `@@PLUGINFILE@@/map%201.png` the content of the field's file "map 1.png". */
function withFiles(wording: Wording, field: Element | undefined): Wording {
  const [first, ...others] = wording.pictures;
  const path = /^@@PLUGINFILE@@([^?#]*)/.exec(first?.url ?? "")?.[1];
  if (!first || path === undefined) return wording;
  const wanted = new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get(
    "path",
  );
  const file = elementsIn(field?.children, "file").find(({ attributes }) =>
    [wanted, path].includes(`${attributes.path ?? "/"}${attributes.name}`),
  );
  const url = file ? `data:;base64,${textIn(file)}` : (wanted ?? path).slice(1);
  return { ...wording, pictures: [{ ...first, url }, ...others] };
}

/** The XML of a question would tell its maker little, so a problem quotes its words. */
function sourceOf({ wording, answers }: MoodleQuestion): string {
  return [wording, ...answers.map((each) => each.wording)].map(({ text }) => text).join("\n");
}
