import { isDeepStrictEqual } from "node:util";

/** Checks that each match is recorded once, with the result that its players were shown. */
export class Outcomes {
  private winners = new Map();

  constructor(private world) {}

  shown({ matchId, outcome }) {
    const first = this.winners.get(matchId) ?? outcome.winners;
    this.winners.set(matchId, first);
    if (String(first) !== String(outcome.winners)) this.fail(matchId, "has had two results");
  }

  check({ matches, participants }) {
    const unexplained = new Set(matches);
    for (const room of this.world.ledger.rooms.values()) {
      for (const match of isAbandoned(room) ? [] : room.matches) {
        const rows = matches.filter(({ log }) => JSON.parse(log)[0].matchId === match.matchId);
        const seats = participants.filter(({ matchId }) => matchId === match.matchId);
        for (const row of rows) unexplained.delete(row);
        if (rows.length === 1) this.checkRecord(room, match, JSON.parse(rows[0].log), seats);
        else this.fail(match.matchId, `is recorded ${rows.length} times`);
      }
    }
    for (const { id } of unexplained) this.fail(id, "is recorded, and was never played");
  }

  private checkRecord(room, { matchId, number, players }, log, rows) {
    if (!isDeepStrictEqual(log, room.log.slice(number - 1, number - 1 + log.length)))
      this.fail(matchId, "is recorded with other events than its room's");
    if (String(rows.map(({ seat }) => seat).sort((a, b) => a - b)) !== String([...players.keys()]))
      this.fail(matchId, `has ${rows.length} results for ${players.length} seats`);
    const winners = this.winners.get(matchId);
    if (winners && rows.some(({ seat, result }) => winners.includes(seat) !== (result === "won")))
      this.fail(matchId, "is recorded with other winners than were shown");
  }

  private fail(matchId, message) {
    this.world.fail("recorded", `Match ${matchId} ${message}`);
  }
}

export const isSolo = ({ code }) => code.length > 5;

/** A solo start has no id, so a repeated one opens a game that its player never hears of. */
const isAbandoned = (room) => isSolo(room) && !room.isKnown;
