import { below } from "@/lib/games/random";

const both = (text) => ({ en: text, es: text });
/** These fields list every option or ship, so they give no secret away. */
const NEUTRAL = ["legal", "options", "removed"];

/** A dealer whose answers are values found nowhere else, so that replies can be searched for them. */
export function markedQuestion({ kind, ofFour, categories }, random, number) {
  const secret = both(`secret ${number}`);
  const figure = { value: 7_000_000.3 + number, text: secret, source: { name: "-", year: 2020 } };
  const common = { kind, keys: [secret.en], category: categories[0] ?? "science", text: both("?") };
  if (kind === "number") return { ...common, figure };
  const options = [..."abcd".slice(0, ofFour ? 4 : 2)].map((text) => ({
    text: both(text),
    figure,
  }));
  return {
    ...common,
    options,
    right: below(options.length, random),
    gap: secret,
    explanation: secret,
  };
}

function walk(value, visit) {
  visit(value);
  if (typeof value !== "object" || value === null) return;
  for (const key in value) if (!NEUTRAL.includes(key)) walk(value[key], visit);
}

/**
 * Searches whole replies for what the log says is secret, whatever field it is in. A question has
 * leaked if someone answers it after a reply gave away its solution, or another's answer.
 */
export class Secrets {
  private seeds = [];
  /** Maps each secret value to its question, and to the players who gave it as their own answer. */
  private secretValues = new Map();
  private questions = new Map();
  private debuggers = new Set();

  constructor(private world) {}

  stored({ room, event, number, by }) {
    const { seed, question, action } = event;
    if (seed) this.seeds.push(seed);
    if (question) {
      const entry = { shown: null };
      this.questions.set(question.id, entry).set(room.code, entry);
      const { figure } = question.options?.[0] ?? question;
      const ids = question.options?.map(({ id }) => id) ?? [];
      for (const secret of [figure.value, figure.text.en, ...ids])
        this.secretValues.set(secret, { entry, by: [] });
    }
    if (action?.type === "debugger") this.debuggers.add(by);
    if (action?.type !== "answer") return;

    const guess = action.optionId ?? action.value;
    const entry = this.secretValues.get(action.optionId)?.entry ?? this.questions.get(room.code);
    // A computer's number may be the same as anything.
    if (!this.secretValues.has(guess) && by !== "computer")
      this.secretValues.set(guess, { entry, by: [] });
    this.secretValues.get(guess)?.by.push(by);
    if (entry.shown)
      this.world.fail(
        "secret",
        `Event ${number} of ${room.code} answers a question after ${entry.shown}`,
      );
  }

  checkReply(client, reply, text) {
    if (this.seeds.some((seed) => text.includes(seed))) this.fail(client, "a match's seed");
    if (this.secretValues.size === 0) return;
    walk(reply, (value) => {
      const secret = this.secretValues.get(value);
      if (secret && !secret.by.includes(client.id))
        secret.entry.shown ??= `${client.name} saw "${value}"`;
    });
  }

  checkView(client, view) {
    const { code, version, outcome, state } = view;
    if (outcome || !state) return;
    const room = this.world.ledger.rooms.get(code);
    const seat = client.id === null ? -1 : room.seats[version - 1].indexOf(client.id);
    const { fleets } = room.matches.findLast(({ number }) => number <= version);
    if (fleets.length > 0) this.checkShips(client, view, fleets[seat] ?? []);
    if (state.removed?.length > 0 && !this.debuggers.has(client.id))
      this.fail(client, "what another's Debugger removed");
    if (!state.fighters?.some(({ locked }) => !locked)) return;
    const isMate = (other) => seat >= 0 && other < 3 === seat < 3;
    if (state.fighters.some(({ lane }, other) => lane && !isMate(other)))
      this.fail(client, "the other team's lanes");
  }

  private checkShips(client, view, own) {
    walk(view, (value) => {
      if (!value?.orientation) return;
      const isOwn = own.some((ship) => Object.keys(ship).every((key) => ship[key] === value[key]));
      if (!isOwn) this.fail(client, `another's ship, ${JSON.stringify(value)}`);
    });
  }

  private fail({ name }, secret) {
    this.world.fail("secret", `${name} was shown ${secret}`);
  }
}
