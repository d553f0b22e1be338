import { Unzip, UnzipInflate } from "fflate";
import { PACK_LIMITS } from "../../limits";
import { PastLimit } from "../limit";

/** Deflate expands 1,032 times at most, so the limit is never passed by more than about 4 MB. */
const STEP = 4096;

/** By path, in lower case. Only the parts that are XML have their text. */
export type Parts = Map<string, string>;

/** Counts the bytes as they come out, as a zip may declare any size. Null where it is damaged. */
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
