import { oneLine } from "../../api/name";
import { PACK_LIMITS } from "../../games/questions/pack-limits";

/** What a pack is called until its maker says otherwise. */
export function nameOfFile(fileName: string): string {
  const name = oneLine(fileName.replace(/\.[a-z\d]{1,5}$/i, "").replaceAll("_", " "));
  return name
    .slice(0, PACK_LIMITS.name)
    .replace(/\p{Cs}$/u, "")
    .trim();
}

/** One that every system takes. */
export function fileNameOf(packName: string, extension: string): string {
  const words = packName.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["pack"];
  return `${words.join("-")}.${extension}`;
}
