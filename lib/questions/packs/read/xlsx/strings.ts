import { shifted } from "../text";
import { walk, type Attribute, type Visitor } from "./xml";

/** Gathers the runs of one string, in whatever styles, without its phonetic guide. */
export class RichText implements Visitor {
  private gathered = "";
  private shift: "up" | "down" | null = null;
  private isText = false;
  private isGuide = false;

  open(tag: string, attribute: Attribute): void {
    if (tag === "t") this.isText = true;
    else if (tag === "rPh") this.isGuide = true;
    else if (tag === "vertAlign" && attribute("val") !== "baseline")
      this.shift = attribute("val") === "subscript" ? "down" : "up";
  }

  close(tag: string): void {
    if (tag === "t") this.isText = false;
    else if (tag === "rPh") this.isGuide = false;
    else if (tag === "r") this.shift = null;
  }

  text(text: string): void {
    if (this.isText && !this.isGuide)
      this.gathered += this.shift ? shifted(text, this.shift) : text;
  }

  take(): string {
    const text = unescaped(this.gathered);
    this.gathered = "";
    return text;
  }
}

/** Excel writes a carriage return as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function sharedStrings(xml: string | undefined): string[] {
  const [strings, rich]: [string[], RichText] = [[], new RichText()];
  if (!xml) return strings;
  walk(xml, {
    open: (tag, attribute) => rich.open(tag, attribute),
    text: (text) => rich.text(text),
    close: (tag) => (tag === "si" ? void strings.push(rich.take()) : rich.close(tag)),
  });
  return strings;
}
