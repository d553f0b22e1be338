import { pick, type Random } from "../random";
import { TECHNICAL_TOPICS } from "../subjects";
import { LANES, type Lane, type Topic } from "./names";
import type { ArenaRules } from "./rules";

export function drawTopics(rules: ArenaRules, random: Random): Record<Lane, Topic> {
  const taken = new Set<string>(rules.topics);
  const topicOf = (lane: Lane): Topic => {
    const chosen = rules.topics[LANES.indexOf(lane)] ?? "any";
    const free = TECHNICAL_TOPICS.filter((topic) => !taken.has(topic));
    const topic = chosen === "any" ? pick(free, random) : chosen;
    taken.add(topic);
    return topic;
  };
  return { TOP: topicOf("TOP"), MID: topicOf("MID"), BOTTOM: topicOf("BOTTOM") };
}
