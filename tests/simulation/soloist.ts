import { Client } from "./client";
import { newGuess } from "./moves";

/** Plays one game for one. Its requests have no ids, so after a refusal it asks where it stands. */
export class Soloist extends Client {
  isDone = false;

  async play(game) {
    const { world } = this;
    await this.signUp();
    const started = await this.retry(`/api/game/${game}/start`, {});
    const { matchId } = started;
    world.ledger.rooms.get(matchId).isKnown = true;

    let question = started.question ?? (await this.openQuestion(matchId));
    for (let rounds = 0; question; rounds++) {
      if (rounds >= 8 || world.chance(0.03)) {
        if ((await this.retry(`/api/game/${matchId}/resign`, {})).gameOver) break;
      } else {
        question = await this.answer(game, matchId, question);
      }
    }
    this.isDone = true;
  }

  /** Gives the question that is open afterwards. */
  private async answer(game, matchId, question) {
    const { id: questionId, options } = question;
    const guess = options
      ? { optionId: this.world.pick(options).id }
      : { value: newGuess(this.world) };
    const body = { matchId, questionId, selectedOptionId: guess.optionId, userValue: guess.value };
    const action = { type: "answer", questionId, ...guess };
    const write = { code: matchId, by: this.id, matchId, action };
    const reply = await this.retry(`/api/game/${game}/answer`, body, write);
    return reply.status === 200 ? reply.nextQuestion : this.openQuestion(matchId);
  }

  private async openQuestion(matchId) {
    for (;;) {
      const summary = await this.retry(`/api/game/${matchId}/summary`);
      if (summary.question || summary.gameOver) return summary.question;
    }
  }
}
