import type { OwnPack } from "../../api/packs";
import type { Game } from "../../games/game";
import { BANK_TYPES, type Showing } from "../../games/questions/dealing";
import { accept, refuse, type Accepted } from "../../games/result";
import { missingKind } from "../../i18n/pack-errors";
import { usableCards, type Card } from "../../questions/packs/deal";
import { rulesOf, type RoomRules } from "../../rooms/rules";
import { wrongField, type Failure, type ServiceCall } from "../http/endpoint";
import { playablePack } from "./store";

/**
 * Puts a pack's id and name in a room's rules in place of its link, which no view may show, and fits
 * the rules that the request left out to the pack.
 */
export async function withPack(
  { app, services, caller, locale }: ServiceCall,
  game: Game,
  { pack: key, packName, ...rules }: RoomRules,
  given: object = {},
): Promise<Accepted<RoomRules> | Failure> {
  const { questions } = game;
  if (!questions) return accept(rules);
  if (key === undefined) {
    return questions.showing(rules).types.some((type) => BANK_TYPES.includes(type))
      ? accept(rules)
      : wrongField("rules.kinds", `Expected a pack, or one of: ${BANK_TYPES.join(", ")}`);
  }
  const pack = await app.storage.database?.query((db) => playablePack(db, caller?.id, key));
  if (!pack) return refuse("pack-not-found");
  const cards = await services.dealers.cardsOf(pack.revision);
  const fitted = fittedTo(cards, game, rules, Object.keys(given));
  if (!rulesOf(game).safeParse(fitted).success) {
    return { ...refuse("pack-unsuitable"), detail: missingKind[locale].fewer };
  }
  const showing = questions.showing(fitted);
  if (usableCards(cards, showing).length > 0) {
    return accept({ ...fitted, pack: pack.id, packName: pack.name });
  }
  return { ...refuse("pack-unsuitable"), detail: missingKind[locale][lackOf(showing)] };
}

/** How many of a pack's questions each game can ask under its usual rules, by the game's id. */
export async function usableCounts(
  { app, services }: ServiceCall,
  pack: OwnPack,
): Promise<Record<string, number>> {
  const cards = await services.dealers.cardsOf(pack.revision);
  const counts = app.catalog.flatMap((game) => {
    const usual = game.questions && fittedTo(cards, game, rulesOf(game).parse({}), []);
    const showing = usual && game.questions?.showing(usual);
    return showing ? [[game.id, usableCards(cards, showing).length] as const] : [];
  });
  return Object.fromEntries(counts);
}

function fittedTo(cards: Card[], game: Game, rules: RoomRules, given: string[]): RoomRules {
  const countOf = (showing: Showing): number => usableCards(cards, showing).length;
  return { ...rules, ...game.questions?.packDefaults?.(rules, given, countOf) };
}

function lackOf({ types, ofFour }: Showing): "choice" | "number" | "kinds" {
  if (ofFour || types.join() === "BINARY") return "choice";
  return types.join() === "NUMERIC" ? "number" : "kinds";
}
