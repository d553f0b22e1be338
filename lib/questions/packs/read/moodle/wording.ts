import { letterOf } from "../../letters";
import { shifted } from "../text";
import { elementsIn, textIn, treeOf, type Element, type Node } from "./tree";

/** How one of Moodle's texts is written. `auto` is HTML in which a line break counts. */
export type Markup = "html" | "auto" | "markdown" | "plain";

/** A text as a pack has it, and what it showed that is not text. */
export type Wording = { text: string; pictures: { url: string; alt: string }[]; hasMedia: boolean };

export function wordingOf(saved: string, markup: Markup): Wording {
  // Most texts, and most options above all, have no markup of any kind.
  if (markup === "plain" || !/[<&\\![]|[^\S ]| {2}/.test(saved))
    return { text: saved.trim(), pictures: [], hasMedia: false };
  const wording: Wording = { text: "", pictures: [], hasMedia: false };
  const text =
    markup === "markdown" ? fromMarkdown(saved, wording) : fromHtml(saved, markup, wording);
  wording.text = unshielded(withFormulas(text)).trim();
  return wording;
}

/** Moodle's formulas are `\(…\)` in a line, and `\[…\]` or `$$…$$` on their own. */
function withFormulas(text: string): string {
  if (!text.includes("\\")) return text;
  return (
    text
      .replace(
        /\\\(((?:(?!\\\().)+?)\\\)|(?<!\\)\\\[((?:(?!(?<!\\)\\\[).)+?)\\\]/gs,
        (_, inline?: string, apart?: string) =>
          inline ? `\x05$${inline.trim().replaceAll("\n", " ")}$\x05` : `$$${apart?.trim()}$$`,
      )
      // A `$` that touches a word is taken for a price, so a hair space goes between them.
      .replace(/(?<=[\p{L}\d$])\x05(?=[\p{L}\d$])|\x05\x05/gu, "\u200a")
      .replaceAll("\x05", "")
  );
}

/** In code, these stand for spaces, line breaks and backslashes until the rest has been tidied. */
const SHIELDED = " \t\n\\";

function shielded(code: string): string {
  return code.replace(/[ \t\n\\]/g, (sign) => String.fromCharCode(1 + SHIELDED.indexOf(sign)));
}

function unshielded(text: string): string {
  return text.replace(/[\x01-\x04]/g, (mask) => SHIELDED.charAt(mask.charCodeAt(0) - 1));
}

/** Markdown's code is already written as ours is. */
function fromMarkdown(saved: string, { pictures }: Wording): string {
  return saved
    .replace(/```[^]*?```|`[^`\n]+`/g, shielded)
    .replace(/!\[([^[\]]*)\]\(([^\s()]+)(?: "[^"()]*")?\)/g, (_, alt: string, url: string) => {
      pictures.push({ url, alt });
      return "";
    });
}

const BLOCKS =
  "p div br hr h[1-6] ul ol li dl dt dd table tr caption blockquote section figure figcaption center";
const MEDIA = "audio video iframe object embed svg canvas";
const UNSEEN = "script style head title xml";
const CODE = "pre code tt kbd samp";
const OTHERS =
  "a abbr acronym address article b big body cite col colgroup del dfn em font footer header html i img input ins label link mark meta nolink q s small source span strike strong sub sup tbody td tfoot th thead track u var wbr " +
  "math m[ino] m(?:row|text|su[bp]|subsup|frac|sqrt|root|fenced|style|space|over|under|underover|table|t[rd]) semantics annotation g path \\w+:\\w+";

const oneOf = (...lists: string[]): string => `(?:${lists.join(" ").replaceAll(" ", "|")})`;
const named = (list: string): RegExp => new RegExp(`^${oneOf(list)}$`);
const IS = { block: named(BLOCKS), media: named(MEDIA), unseen: named(UNSEEN), code: named(CODE) };

/** A `<` that begins no tag of HTML, as in `List<String>`, was meant to be read. */
const BARE_BRACKET = new RegExp(
  `<(?![!?]|/?${oneOf(BLOCKS, MEDIA, UNSEEN, CODE, OTHERS)}[\\s/>])`,
  "gi",
);

function fromHtml(saved: string, markup: Markup, found: Wording): string {
  const say = (node: Node): string => {
    if (typeof node === "string")
      return node.replace(markup === "auto" ? /[^\S\n]+/g : /\s+/g, " ");
    const { name, attributes, children } = node;
    if (name === "img" && attributes.src)
      found.pictures.push({ url: attributes.src.trim(), alt: attributes.alt ?? "" });
    found.hasMedia ||= IS.media.test(name) || /^@@PLUGINFILE@@/.test(attributes.href ?? "");
    if (IS.media.test(name) || IS.unseen.test(name)) return "";
    if (IS.code.test(name)) return codeOf(node);
    if (name === "math") return `\\(${shielded(latexOf(node).trim())}\\)`;
    if (name === "tr")
      return `\n${elementsIn(children)
        .map((cell) => inOneLine(say(cell)))
        .join(" | ")}\n`;
    if (name === "ol" || name === "ul") {
      let place = 0;
      const item = (child: Node): string =>
        typeof child !== "string" && child.name === "li"
          ? `\n${bulletOf(node, place++)} ${say(child).trim()}\n`
          : say(child);
      return children.map(item).join("");
    }
    const inner = children.map(say).join("");
    if (name === "sup" || name === "sub")
      return (
        shifted(inner.trim(), name === "sup" ? "up" : "down") + (inner.endsWith(" ") ? " " : "")
      );
    return IS.block.test(name) ? `\n${inner}\n` : inner;
  };
  const nodes = /[<&]/.test(saved) ? treeOf(saved.replace(BARE_BRACKET, "&lt;"), "html") : [saved];
  const lines = nodes.map(say).join("").split("\n").map(inOneLine);
  return lines.filter(Boolean).join("\n");
}

function inOneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

const ROMAN = "I II III IV V VI VII VIII IX X XI XII".split(" ");

/** Options may name the items of a list, as in "I and II", so each keeps its own number or letter. */
function bulletOf({ name, attributes }: Element, place: number): string {
  if (name === "ul") return "•";
  const { type = "", style = "", start } = attributes;
  const number = place + (Number(start) || 1);
  const isRoman = /^i$/i.test(type) || style.includes("-roman");
  const isLetter = /^a$/i.test(type) || /-(?:alpha|latin)/.test(style);
  const mark = (isRoman && ROMAN[number - 1]) || (isLetter ? letterOf(number - 1) : `${number}`);
  return `${/^[ai]$/.test(type) || style.includes("lower-") ? mark.toLowerCase() : mark}.`;
}

function codeOf(element: Element): string {
  const isPre = element.name === "pre";
  const say = (node: Node): string => {
    if (typeof node === "string") return isPre ? node : node.replace(/[ \t\n]+/g, " ");
    return node.children.map(say).join("") + (IS.block.test(node.name) ? "\n" : "");
  };
  const whole = say(element).replaceAll("\u00a0", " ");
  const code = whole.trim();
  if (code === "") return whole && " ";
  if (!isPre && !code.includes("\n")) return whole.replace(code, () => `\`${shielded(code)}\``);
  const indent = whole.slice(0, whole.indexOf(code)).split("\n").at(-1);
  return `\n\`\`\`\n${shielded(indent + code)}\n\`\`\`\n`;
}

/** MathML, which some of Moodle's editors write, as LaTeX. */
function latexOf(element: Element): string {
  const children = elementsIn(element.children);
  const tex = children.find(({ attributes }) => /tex$/i.test(attributes.encoding ?? ""));
  if (tex) return textIn(tex);
  if (element.name === "annotation") return "";
  const parts = children.map(latexOf);
  const [first = "", second = "", third = ""] = parts;
  switch (element.name) {
    case "msup":
      return `{${first}}^{${second}}`;
    case "msub":
    case "munder":
      return `{${first}}_{${second}}`;
    case "msubsup":
    case "munderover":
      return `{${first}}_{${second}}^{${third}}`;
    case "mover":
      return `\\overset{${second}}{${first}}`;
    case "mfrac":
      return `\\frac{${first}}{${second}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("")}}`;
    case "mroot":
      return `\\sqrt[${second}]{${first}}`;
    case "mfenced":
      return `${escapedLatex(element.attributes.open ?? "(")}${parts.join(",")}${escapedLatex(element.attributes.close ?? ")")}`;
    case "mtable":
      return `\\begin{matrix}${parts.join("\\\\")}\\end{matrix}`;
    case "mtr":
      return parts.join("&");
    case "mtext":
      return `\\text{${escapedLatex(textIn(element))}}`;
    default:
      return parts.length > 0 ? parts.join("") : escapedLatex(textIn(element).trim());
  }
}

function escapedLatex(text: string): string {
  return text.replace(/[{}$%&#_]/g, "\\$&");
}
