import type { Dealer } from "../games/questions/dealing";

const MOST_DRAWS = 100;

/** It draws again, and does not thin the bank, so a seeded deal changes only where it must. */
export function without(withdrawn: ReadonlySet<string>, deal: Dealer): Dealer {
  return (request, random) => {
    let { used } = request;
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const question = deal({ ...request, used }, random);
      const barred = question?.keys.filter((key) => withdrawn.has(key)) ?? [];
      if (barred.length === 0) return question;
      used = [...used, ...barred];
    }
    return null;
  };
}
