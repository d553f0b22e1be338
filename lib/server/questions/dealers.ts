import { LRUCache } from "lru-cache";
import type { Instant } from "../../games/game";
import type { Dealer } from "../../games/questions/dealing";
import { withoutKeys } from "../../questions/deal";
import { cardOf, packDealer, type Card } from "../../questions/packs/deal";
import { NO_QUESTIONS } from "../../rooms/due";
import type { Match } from "../../rooms/match";
import {
  keyOf,
  markDealt,
  questionsOf,
  READ_WITHIN_MS,
  readKey,
  revisionAt,
} from "../packs/revisions";
import { mapInSlices } from "../slices";
import { nullIfStorageFailed } from "../storage/failure";
import type { Database } from "../storage/sql/database";
import type { Time } from "../time";
import { withdrawnKeys } from "./reports";

const CACHED_CHARACTERS = 20_000_000;
const WITHDRAWALS_CACHED_MS = 30_000;

type Deck = { cards: Card[]; characters: number };

/** Gives each match its dealer: a pack's, or the bank's without what has been withdrawn. */
export class Dealers {
  private readonly decks = new LRUCache<string, Deck & { readAt: Instant }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ characters }) => characters,
  });
  private withdrawn: Promise<ReadonlySet<string>> = Promise.resolve(new Set());
  private withdrawnReadAt = -Infinity;

  constructor(
    private readonly bank: Dealer,
    private readonly database: Database | null,
    private readonly time: Time,
  ) {}

  async of({ game, state, rules, startedAt }: Match): Promise<Dealer> {
    const { database } = this;
    const { pack, packName = "" } = rules;
    if (pack === undefined) {
      return database ? withoutKeys(await this.withdrawals(database), this.bank) : this.bank;
    }
    if (!database) return NO_QUESTIONS;
    const [first] = game.questions?.wanted(state)?.used ?? [];
    const revision = first
      ? readKey(first).revision
      : await database.query((db) => revisionAt(db, pack, startedAt));
    return revision ? packDealer(packName, await this.deck(database, revision)) : NO_QUESTIONS;
  }

  /** A revision's cards, to count them. It does not mark the revision as being dealt from. */
  async cardsOf(revision: string): Promise<Card[]> {
    const kept = this.decks.get(revision);
    if (kept || !this.database) return kept?.cards ?? [];
    const deck = await readDeck(this.database, revision);
    this.decks.set(revision, { ...deck, readAt: -Infinity });
    return deck.cards;
  }

  private async deck(database: Database, revision: string): Promise<Card[]> {
    const [kept, now] = [this.decks.get(revision), this.time.now()];
    if (kept && now < kept.readAt + READ_WITHIN_MS) return kept.cards;
    await database.query((db) => markDealt(db, revision, now));
    const deck = kept ?? (await readDeck(database, revision));
    this.decks.set(revision, { ...deck, readAt: now });
    return deck.cards;
  }

  /** The withdrawn keys. While the database is down, play goes on with those that were last read. */
  private withdrawals(database: Database): Promise<ReadonlySet<string>> {
    const [known, now] = [this.withdrawn, this.time.now()];
    if (now < this.withdrawnReadAt + WITHDRAWALS_CACHED_MS) return known;
    this.withdrawnReadAt = now;
    const read = database.query(withdrawnKeys).catch(nullIfStorageFailed);
    return (this.withdrawn = read.then((keys) => keys ?? known));
  }
}

async function readDeck(database: Database, revision: string): Promise<Deck> {
  const questions = await database.query((db) => questionsOf(db, revision));
  const cards = await mapInSlices(questions, (each, index) =>
    cardOf(keyOf(revision, each, index), each),
  );
  const lengths = await mapInSlices(cards, (card) => JSON.stringify(card).length);
  return { cards, characters: lengths.reduce((sum, length) => sum + length, 1) };
}
