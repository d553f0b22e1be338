import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

export class Damaged extends Error {}

export type Attribute = (name: string) => string | undefined;

export type Visitor = {
  open?(tag: string, attribute: Attribute): void;
  close?(tag: string): void;
  text?(text: string): void;
};

/** Goes through a part and builds no tree. Names come without their prefixes, which writers vary. */
export function walk(xml: string, visitor: Visitor): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  new Parser()
    .on("openTag", (name, attributes) =>
      visitor.open?.(local(name), (wanted) => {
        const all = attributes();
        const key =
          wanted === "id" ? Object.keys(all).find((each) => local(each) === wanted) : wanted;
        const value = all[key ?? ""];
        return value && decodeXML(value);
      }),
    )
    .on("closeTag", (name) => visitor.close?.(local(name)))
    .on("text", (text) => visitor.text?.(decodeXML(text)))
    .on("cdata", (text) => visitor.text?.(text))
    .on("error", () => {
      throw new Damaged();
    })
    .parse(xml.trimStart());
}
