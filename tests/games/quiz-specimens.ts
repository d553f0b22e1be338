import fc from "fast-check";
import { TRICKS } from "@/lib/games/versus/schemas";
import { below, pick } from "@/lib/games/random";

const rules = fc.record({
  lives: fc.integer({ min: 3, max: 6 }),
  rounds: fc.integer({ min: 6, max: 12 }),
  secondsPerQuestion: fc.integer({ min: 7, max: 20 }),
  revealSeconds: fc.integer({ min: 0, max: 2 }),
  damage: fc.constant("ratio"),
});

function anyAction(random, room) {
  const { options = [] } = room.match.state.stage.round?.question ?? {};
  return pick(
    [
      { type: "answer", optionId: pick([...options, { id: "none" }], random).id },
      { type: "answer", value: below(300, random) - 50 },
      { type: "sabotage", trick: pick(TRICKS, random) },
    ],
    random,
  );
}

function otherQuestion(question, random) {
  const changed = (figure) => ({ ...figure, value: random(), text: { en: "?", es: "?" } });
  if (question.kind === "number")
    return { ...question, keys: [], figure: changed(question.figure) };
  const options = question.options.map((each) => ({ ...each, figure: changed(each.figure) }));
  return { ...question, keys: [], options, right: 1 - question.right, gap: undefined };
}

/** The open round has another solution, and the other seats have answered it otherwise. */
function twin(log, seat, random, room) {
  const open = room.match.state.stage.round?.question;
  const dealtAt = log.findLastIndex(({ type }) => type === "dealt");
  return log.map((event, index) => {
    if (!open || index < dealtAt) return event;
    if (index === dealtAt) return { ...event, question: otherQuestion(open, random) };
    if (event.action?.type !== "answer" || event.seat === seat) return event;
    const guess = open.options ? { optionId: pick(open.options, random).id } : { value: random() };
    return { ...event, action: { type: "answer", ...guess } };
  });
}

export const QUIZ_SPECIMENS = Object.fromEntries(
  ["survival", "precision", "daily", "binary-duel", "precision-duel", "sabotage", "party"].map(
    (id) => [id, { rules, anyAction, twin }],
  ),
);
