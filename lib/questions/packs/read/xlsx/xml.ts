import { decodeXML } from "entities/decode";
import { Unzip, UnzipInflate } from "fflate";
import { Parser } from "saxen";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { PastLimit } from "../finding";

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

/**
 * Bytes unzipped at a time. Deflate expands 1,032 times at most, so the limit is passed by 4 MB at
 * most.
 */
const STEP = 4096;

/** The files in a zip, by path in lower case. Only those that are XML have their text. */
export type Parts = Map<string, string>;

/** Unzips a file, or gives null if it is damaged. It counts the bytes itself, as a zip can lie. */
export function unpack(zip: Uint8Array): Parts | null {
  const parts: Parts = new Map();
  let [size, isDamaged] = [0, false];
  const unzip = new Unzip((file) => {
    const path = file.name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      isDamaged ||= error !== null;
      if (error) return;
      size += chunk.length;
      if (/\.xml$|\.rels$|^mimetype$/.test(path)) chunks.push(chunk);
      if (isLast && size <= PACK_LIMITS.unpackedBytes) parts.set(path, textOf(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < zip.length && !isDamaged; at += STEP) {
    try {
      unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    } catch {
      isDamaged = true;
    }
    if (size > PACK_LIMITS.unpackedBytes) throw new PastLimit("unpackedBytes");
  }
  return isDamaged || parts.size === 0 ? null : parts;
}

function textOf(chunks: Uint8Array[]): string {
  const first = chunks.find(({ length }) => length > 0)?.[0];
  const decoder = new TextDecoder(first === 0xff ? "utf-16le" : "utf-8");
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
}
