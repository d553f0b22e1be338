import { oneLine } from "../../api/name";
import { PACK_LIMITS } from "../../games/questions/pack-limits";

/** A pack's default name, made from the name of its file. */
export function nameOfFile(fileName: string): string {
  const name = oneLine(fileName.replace(/\.[a-z\d]{1,5}$/i, "").replaceAll("_", " "));
  return name
    .slice(0, PACK_LIMITS.name)
    .replace(/\p{Cs}$/u, "")
    .trim();
}

/** A file name for a pack, with only characters that every system accepts. */
export function fileNameOf(packName: string, extension: string): string {
  const words = packName.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["pack"];
  return `${words.join("-")}.${extension}`;
}
