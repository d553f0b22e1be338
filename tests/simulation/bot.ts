import { hashOfToken } from "@/lib/server/identity/tokens";
import { Client } from "./client";
import { command, makeMove } from "./moves";

const NAMES = ["Robo", "Tin"];
const tokenOf = (name) => `b1.${name.padEnd(43, "x")}`;

export const BOT_ROWS = NAMES.map((name) => ({
  ...{ id: `bot-${name}`, name, accountId: "owner", tokenHash: hashOfToken(tokenOf(name)) },
  ...{ createdAt: 0, issuedAt: 0, usedAt: null, seenAt: 0, games: [] },
}));

/** A bot, which learns of rooms only through its inbox. */
export class Bot extends Client {
  constructor(world, number) {
    const { id, name } = BOT_ROWS[number];
    super(world, name);
    Object.assign(this, { id, token: tokenOf(name) });
  }

  async play() {
    const { world } = this;
    for (let since = ""; ; await world.scheduler.sleep(world.between(1, 300))) {
      const url = `/api/bot/events?legal=1&wait=25&since=${since}`;
      const news = await this.ask(url, null, { wait: 25 });
      if (news?.status !== 200) continue;
      const replies = await Promise.all([
        ...news.challenges.map((challenge) => this.answer(challenge)),
        ...news.turns.map((view) => makeMove(this, view)),
      ]);
      since = replies.some(({ status }) => status >= 400) ? "" : news.cursor;
    }
  }

  private answer(challenge) {
    const declines = !challenge.rematch && this.world.chance(0.1);
    return command(this, declines ? "challenge/decline" : "challenge/accept", challenge);
  }
}
