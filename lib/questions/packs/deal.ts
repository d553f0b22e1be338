import { isBasicKind, type Dealer } from "../../games/questions/dealing";
import { verbatim } from "../../games/questions/kind";
import { packKindOf, type PackQuestion, type Question } from "../../games/questions/kinds";
import { pick, type Random } from "../../games/random";
import { UNDESCRIBED } from "./pictures";

/** A pack's question, and the key by which a match knows that it has had it. */
export type Card = { readonly key: string; readonly question: PackQuestion };

/**
 * Deals a fresh question of the wanted kind; or else, in a mixed match, a fresh one of any kind; or
 * else the one that was asked longest ago. `name` is the category of a question that has none.
 */
export function packDealer(name: string, cards: readonly Card[]): Dealer {
  return ({ kind, anyKind, used, ofFour }, random) => {
    const lastUse = new Map(used.map((key, index) => [key, index]));
    const lastUseOf = ({ key }: Card): number => lastUse.get(key) ?? -1;
    function isWanted({ question }: Card): boolean {
      const own = packKindOf(question).name;
      return isBasicKind(own) ? own === kind : anyKind === true;
    }
    const allowed = anyKind ? cards : cards.filter(isWanted);
    const fresh = allowed.filter(({ key }) => !lastUse.has(key));
    const oldest = allowed.toSorted((a, b) => lastUseOf(a) - lastUseOf(b)).slice(0, 1);
    const open = [fresh.filter(isWanted), fresh, oldest].find((each) => each.length > 0);
    return open ? dealCard(pick(open, random), name, ofFour ? 4 : 2, random) : null;
  };
}

function dealCard(
  { key, question }: Card,
  name: string,
  mostOptions: number,
  random: Random,
): Question {
  const { text, category = name, explanation, picture, seconds } = question;
  const base = {
    keys: [key],
    category,
    confidential: true,
    text: verbatim(text),
    ...(explanation && { explanation: verbatim(explanation) }),
    ...(picture && {
      picture: { url: picture.url, alt: picture.alt ? verbatim(picture.alt) : UNDESCRIBED },
    }),
    ...(seconds && { seconds }),
  };
  return packKindOf(question).pack.deal(question, base, random, mostOptions);
}
