import type { Game } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import { missingKind } from "../../i18n/pack-errors";
import type { RoomRules } from "../../rooms/rules";
import type { Call, Failure } from "../http/endpoint";
import { playablePack } from "./shelf";

/** Puts a pack's id and name in place of whatever named it, so that no view shows its link. */
export async function withPack(
  { app, caller, locale }: Call,
  game: Game,
  { pack: key, packName, ...rules }: RoomRules,
): Promise<Accepted<RoomRules> | Failure> {
  if (key === undefined) return accept(rules);
  const pack = await app.storage.database?.query((db) => playablePack(db, caller?.id, key));
  if (!pack) return refuse("pack-not-found");
  const { kinds = [] } = game.questions ?? {};
  if (kinds.some((kind) => pack[kind] > 0)) {
    return accept({ ...rules, pack: pack.id, packName: pack.name });
  }
  return { ...refuse("pack-unsuitable"), detail: missingKind[locale][kinds[0] ?? "choice"] };
}
