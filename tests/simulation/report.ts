import { FAULTS } from "./faults";
import { GroupCounts } from "./groups";

function add(counts, name, amount = 1) {
  counts[name] = (counts[name] ?? 0) + amount;
}

export const describeFailure = ({ seed, game, scenario, failure }) =>
  `Seed ${seed} (${game}, ${scenario}) broke "${failure.rule}": ${failure.message}\n` +
  `Replay it with: npm run simulate -- --seed ${seed}`;

/** What a number of runs add up to. */
export class Report {
  failures = [];
  totals = {};
  faults = Object.fromEntries(Object.keys(FAULTS).map((fault) => [fault, 0]));
  groups = new GroupCounts().counts;
  matches = {};
  endings = {};
  scenarios = {};
  events = {};

  add(run) {
    const { failure, fired, recorded, events, replies, acknowledged } = run;
    if (failure) this.failures.push(describeFailure(run));
    const matches = recorded.matches.length;
    const totals = {
      seeds: 1,
      replies,
      "acknowledged actions": acknowledged,
      events: events.length,
      matches,
    };
    for (const [name, count] of Object.entries(totals)) add(this.totals, name, count);
    for (const [fault, count] of Object.entries(fired)) add(this.faults, fault, count);
    for (const [kind, count] of Object.entries(run.groups)) add(this.groups, kind, count);
    for (const { game, reason } of recorded.matches) {
      add(this.matches, game);
      add(this.endings, reason);
    }
    for (const { type } of events) add(this.events, type);
    add(this.scenarios, run.scenario);
  }

  toString() {
    const sections = {
      Totals: this.totals,
      "Faults that fired": this.faults,
      Groups: this.groups,
      "Seeds, by who played": this.scenarios,
      "Matches, by game": this.matches,
      "Matches, by ending": this.endings,
      Events: this.events,
    };
    const line = ([name, count]) => `${count.toLocaleString("en").padStart(12)}  ${name}`;
    return Object.entries(sections)
      .map(([title, counts]) => [title, ...Object.entries(counts).map(line)].join("\n"))
      .join("\n\n");
  }
}
