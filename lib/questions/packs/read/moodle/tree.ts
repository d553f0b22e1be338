import { Parser } from "htmlparser2";
import { MOST_DEPTH, PastLimit } from "../finding";

export type Element = {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Node[];
  /** Where its opening tag begins, and where its content begins and ends. */
  start: number;
  content: [from: number, to: number];
  /** Whether it has a closing tag of its own, and did not just end with its parent or the text. */
  isClosed: boolean;
};

export type Node = Element | string;

/**
 * The elements of XML or HTML, however badly it is formed. The parser knows only the standard
 * entities: it neither expands nor fetches one that a document declares.
 */
export function treeOf(source: string, language: "xml" | "html"): Node[] {
  const top: Node[] = [];
  const open: Element[] = [];
  const add = (node: Node): void => void (open.at(-1)?.children ?? top).push(node);
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const [start, from] = [parser.startIndex, parser.endIndex + 1];
        const element: Element = {
          name,
          attributes,
          children: [],
          start,
          content: [from, from],
          isClosed: false,
        };
        add(element);
        if (open.push(element) > MOST_DEPTH) throw new PastLimit("depth");
      },
      ontext: add,
      onclosetag(name, isImplied) {
        // A tag that the text ends inside is closed, although it was never opened.
        const element = open.at(-1)?.name === name ? open.pop() : undefined;
        if (!element) return;
        element.content[1] = parser.startIndex;
        element.isClosed = !isImplied;
      },
    },
    { xmlMode: language === "xml" },
  );
  parser.end(source);
  return top;
}

export function elementsIn(nodes: Node[] = [], name?: string): Element[] {
  return nodes.filter(
    (node): node is Element => typeof node !== "string" && (!name || node.name === name),
  );
}

export function textIn(node: Node = ""): string {
  return typeof node === "string" ? node : node.children.map(textIn).join("");
}
