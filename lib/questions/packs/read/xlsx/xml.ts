import { decodeXML } from "entities/decode";
import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { Parser } from "saxen";
import { MB, PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { PastLimit } from "../finding";

export class Damaged extends Error {}

/** An attribute's value. A name such as `r:id` matches any prefix, since writers vary those. */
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
        const key = wanted.startsWith("r:")
          ? Object.keys(all).find((each) => each.endsWith(wanted.slice(1)))
          : wanted;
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

/**
 * The files in a zip, by path in lower case. XML has its text, a workbook's picture has a character
 * for each byte, and any other file is empty.
 */
export type Parts = Map<string, string>;

/**
 * Unzips a file, or gives null if it is damaged. It counts the bytes itself, as a zip can lie.
 * Only its pictures may take it past the usual limit, up to `withPictures`.
 */
export function unpack(zip: Uint8Array, withPictures: number): Parts | null {
  const parts: Parts = new Map();
  let [size, textSize, isDamaged] = [0, 0, false];
  const unzip = new Unzip((file) => {
    const path = file.name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
    const chunks: Uint8Array[] = [];
    const isPicture = isMedia(path);
    file.ondata = (error, chunk, isLast) => {
      isDamaged ||= error !== null;
      if (error) return;
      size += chunk.length;
      if (!isPicture) textSize += chunk.length;
      if (isPicture || /\.xml$|\.rels$|^mimetype$/.test(path)) chunks.push(chunk);
      if (isLast)
        parts.set(
          path,
          isPicture ? chunks.map((each) => strFromU8(each, true)).join("") : textOf(chunks),
        );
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
    if (textSize > PACK_LIMITS.unpackedBytes) throw new PastLimit("unpackedBytes");
    if (size > withPictures) throw new PastLimit("unpackedBytes", withPictures / MB);
  }
  return isDamaged || parts.size === 0 ? null : parts;
}

export function isMedia(path: string): boolean {
  return path.includes("media/");
}

function textOf(chunks: Uint8Array[]): string {
  const first = chunks.find(({ length }) => length > 0)?.[0];
  const decoder = new TextDecoder(first === 0xff ? "utf-16le" : "utf-8");
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
}

/**
 * What a part refers to, by each reference's id and by its type: the path of another part, or the
 * address of something outside the file.
 */
export function relationsOf(parts: Parts, path: string): Map<string, string> {
  const targets = new Map<string, string>();
  const relations = parts.get(path.replace(/[^/]*$/, "_rels/$&.rels"));
  if (!relations) return targets;
  walk(relations, {
    open(_, attribute) {
      const given = attribute("Target");
      if (!given) return;
      const target = attribute("TargetMode") === "External" ? given : resolved(given, path);
      const type = attribute("Type")?.split("/").at(-1);
      targets.set(attribute("Id") ?? "", target).set(type ?? "", target);
    },
  });
  return targets;
}

function resolved(target: string, from: string): string {
  const steps = target.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const step of target.toLowerCase().split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}
