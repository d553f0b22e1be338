import { arenaRules } from "../../../games/arena/rules";
import { arenaAction, arenaView } from "../../../games/arena/schemas";
import type { Guide } from "../../openapi/guide";
import { term } from "../../openapi/term";
import { PACE, ROUND } from "../versus/guide";
import { QUESTION_TERMS } from "../versus/question-terms";

const [pickDuckie, pickLane, answer, debug] = arenaAction.options;
const lane = arenaView.shape.lanes.element;
const duel = lane.shape.duel.unwrap();
const reveal = duel.shape.reveals.element;

export const arenaGuide: Guide = {
  about: `Three against three: BLUE has seats 0 to 2, and RED 3 to 5. Everyone picks a Duckie, and
then in secret a lane; teammates pick different ones. Each lane is a duel of four-option questions,
with its own clock, \`step\` and \`deadline\`. A right answer takes health from the rival. A player
at 0 loses; after the last round the healthier wins, and a tie goes to sudden death. The first team
to win two lanes wins.`,
  phases: ["duckies", "lanes", "reveal", "duels"],
  endings: ["lanes", "no-questions"],
  state: arenaView,
  terms: [
    ...QUESTION_TERMS,
    term(arenaRules, null, {
      ...PACE,
      topics: "For TOP, MID and BOTTOM. `any` draws a technical topic that no other lane has.",
      difficulty: "`rising` is easy for two rounds, medium up to the fifth, and then hard.",
      pickSeconds: "For each kind of pick. Chance then picks for whoever has not.",
      rounds: "The most in a duel, before sudden death.",
      suddenDeathRounds: "After that many with no winner, chance decides.",
      combat: "The numbers of a duel.",
    }),
    term(arenaRules.shape.combat.unwrap(), "ArenaCombat", {
      health: "At the start, and at most.",
      damage: "Of a right answer.",
      speedBonus: "The most that a quick answer adds.",
      cooldown: "The rounds that an ability sits out after it is used.",
      overclockPercent: "How much harder Overclock hits.",
      overclockRecoil: "What a wrong Overclock costs.",
      firewallPercent: "How much of a blow Firewall stops.",
      debuggerBonus: "What Debugger adds to a right answer.",
      hotfixHealing: "What Hotfix heals with a right answer.",
    }),
    term(pickDuckie, "ArenaPickDuckie", {
      duckie: `\`ember\` has Overclock, which hits harder but hurts if wrong; \`bastion\` Firewall,
which softens the round's blow; \`sparky\` Debugger; and \`patch\` Hotfix, which heals if right.`,
    }),
    term(pickLane, "ArenaPickLane", { lane: "One that no teammate has." }),
    term(answer, "ArenaAnswer", { ability: "Uses Overclock, Firewall or Hotfix in this round." }),
    term(debug, "ArenaDebugger", {}, "Sparky's, before answering: removes two wrong options."),
    term(arenaView, null, {
      since: "When the picks of this phase began; or, from then on, when the lanes were revealed.",
      fighters: "By seat.",
      lanes: "TOP, MID and BOTTOM.",
      score: "Lanes won.",
      answer: "The viewer's own, in their open round.",
      removed: "The options that the viewer's Debugger has taken from their open round.",
    }),
    term(arenaView.shape.score, "ArenaScore", { BLUE: "Seats 0 to 2.", RED: "Seats 3 to 5." }),
    term(arenaView.shape.answer.unwrap(), "ArenaOwnAnswer", {
      optionId: "The option that was chosen.",
      ability: "Whether the ability was used.",
    }),
    term(arenaView.shape.fighters.element, "ArenaFighter", {
      team: "It follows from the seat.",
      duckie: "Null until picked.",
      locked: "They have chosen a lane.",
      lane: "Until all six have locked, only their own team sees it.",
    }),
    term(lane, "ArenaLane", {
      lane: "Its name.",
      topic: "Of its questions.",
      duel: "Null until all six have locked.",
    }),
    term(duel, "ArenaDuel", {
      ...ROUND,
      status: "`CANCELLED` if the match ended first.",
      result: "Set once it is `FINISHED`.",
      suddenDeath: "There are no abilities in it: the only right answer wins, or the faster.",
      deadline: "When the open round closes, or the next begins. Null unless it is `ACTIVE`.",
      duellists: "BLUE's, then RED's.",
    }),
    term(duel.shape.result.unwrap(), "ArenaDuelResult", {
      winner: "A seat.",
      reason: "`seed` means that chance decided.",
    }),
    term(duel.shape.duellists.element, "ArenaDuellist", {
      seat: "Whose it is.",
      health: "Left.",
      cooldown: "In how many rounds the ability is back. At 0 it is ready.",
      answered: "In the open round.",
      debugging: "They have used Debugger in the open round.",
    }),
    term(reveal, "ArenaReveal", {
      round: "Counts from 1.",
      suddenDeath: "Whether the round was.",
      question: "As it was asked.",
      blows: "BLUE's, then RED's. Empty for a question that was open when the duel stopped.",
    }),
    term(reveal.shape.blows.element, "ArenaBlow", {
      optionId: "Null where no answer came in time.",
      tookMs: "From the question to the answer.",
      correct: "Whether it was right.",
      ability: "Whether they used their Duckie's ability.",
      speedBonus: "What speed added to their blow.",
      dealt: "What their blow took from the rival, after the rival's Firewall.",
      blocked: "What their own Firewall stopped.",
      recoil: "What a wrong Overclock cost them.",
      healed: "What Hotfix gave back.",
      health: "After the round.",
    }),
  ],
};
