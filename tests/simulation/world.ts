import { below, numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { NOON } from "../support/time";
import { Faults } from "./faults";
import { GroupCounts } from "./groups";
import { Instance } from "./instance";
import { Writes } from "./oracles/writes";
import { Ledger } from "./oracles/ledger";
import { Outcomes } from "./oracles/outcomes";
import { checkReply } from "./oracles/replies";
import { markedQuestion, Secrets } from "./oracles/secrets";
import { Scheduler } from "./scheduler";
import { Store } from "./store";

const hex = (number, length) => number.toString(16).padStart(length, "0");

/** Everything in one seed's run: the servers, the store, the players and the checks. */
export class World {
  scheduler = new Scheduler();
  groups = new GroupCounts();
  ledger = new Ledger(this);
  writes = new Writes(this);
  secrets = new Secrets(this);
  outcomes = new Outcomes(this);
  /** The clients that must be done before the run can end. */
  players = [];
  failure = null;
  replies = 0;
  private count = 0;
  private started = 0;

  entropy = {
    id: () => `00000000-0000-4000-8000-${hex(this.next(), 12)}`,
    seed: () => [0, 1, 2, 3].map(() => hex(below(2 ** 32, this.random), 8)).join(""),
  };
  deal = (request, random) => markedQuestion(request, random, this.next());

  constructor(seed, tables, trace) {
    Object.assign(this, { tables, trace, random: seededRandom(numberedSeed(seed), "simulation") });
    this.faults = new Faults(this);
    this.store = new Store(this);
    this.instances = Array.from({ length: this.between(2, 3) }, () => this.newInstance());
  }

  next() {
    return ++this.count;
  }

  chance(share) {
    return this.random() < share;
  }

  between(least, most) {
    return least + below(Math.max(most - least, 0) + 1, this.random);
  }

  pick(items) {
    return pick(items, this.random);
  }

  /** Runs work in the background, and fails the run if it throws. */
  start(work) {
    work.catch((error) => this.fail("no-error", error.stack));
  }

  log(who, describe) {
    const seconds = () => ((this.scheduler.now - NOON) / 1000).toFixed(3);
    this.trace?.push(`${seconds().padStart(9)} ${who.padEnd(8)} ${describe()}`);
  }

  /** Fails the run. Only the first failure is kept, as the rest may follow from it. */
  fail(rule, message) {
    this.failure ??= { rule, message };
    this.scheduler.stop();
  }

  replace(crashed) {
    this.instances[this.instances.indexOf(crashed)] = this.newInstance();
  }

  onWrite(instance, commands) {
    for (const stored of this.ledger.catchUp(commands)) {
      const { room, number, event } = stored;
      this.log(instance.name, () => `stores ${room.code} ${number} ${JSON.stringify(event)}`);
      this.writes.stored(stored);
      this.secrets.stored(stored);
      if (event.reason === "no-answer") this.fail("ends", `In ${room.code}, a bot never answered`);
    }
  }

  onReply(instance, asked, reply, text) {
    const { status, error, view } = reply;
    const gist = () => error ?? (view ? `version ${view.version}, ${view.phase}` : "");
    this.log(instance.name, () => `${status} to ${asked.client.name} for ${asked.url} ${gist()}`);
    this.replies++;
    checkReply(this, asked, reply, text);
  }

  private newInstance() {
    return new Instance(this, `server${++this.started}`);
  }
}
