import { catalog } from "@/lib/server/games/catalog";
import { rulesOf } from "@/lib/rooms/rules";
import { RIVERS, YEARS } from "../packs/packs";
import { deviceLog } from "../support/device";
import { place, WEST } from "../support/fleets";
import { illustrated, inline, png } from "../support/pictures";
import { newAddress, PASSWORD } from "../support/site";
import { CLOCK, resigned } from "../support/sites";

export const GAMES = catalog.filter(({ seats }) => seats.max > 1).map(({ id }) => id);
export const METRICS_TOKEN = "the operator's token";

const YEN = { size: 3, turn: 0, players: ["B", "R"], layout: "./../B.R" };
const PAGE = { limit: "5", after: "1893499200000_00000000-0000-4000-8000-000000000000" };
const password = "another long password";
let series = 0;

const gameNamed = (id) => catalog.find((each) => each.id === id);

function plan(id) {
  const game = gameNamed(id);
  const rules = rulesOf(game).parse(game.questions ? {} : { clock: CLOCK });
  return { game: id, rules, name: "Ana", id: `request ${++series}`, computers: [] };
}

/** The caller is host, and there is a free seat unless `full`. */
async function lobby({ me, other, game }, full = false) {
  const { code } = await me.create({ game, rules: { autoStart: false } });
  if (full) await other.in(code).post("join");
  if (full) await me.post("fill", { computer: "easy" });
  return { code, id: "request" };
}

async function playing(cast) {
  const room = await lobby(cast, true);
  await cast.me.post("start");
  return room;
}

/** The others play until it is the caller's turn. */
async function turn(cast) {
  const room = await playing(cast);
  for (const rival = cast.other.in(room.code); ;) {
    const { legal, step } = await cast.me.view();
    if (legal.length > 0) return { ...room, step, action: legal[0] };
    await rival.act((await rival.view()).legal[0]);
  }
}

async function battle(cast) {
  const room = await playing({ ...cast, game: "fleet" });
  for (const each of [cast.me, cast.other]) await each.in(room.code).act(place(WEST));
  return { ...room, cell: { row: 0, col: 0 } };
}

async function solo({ me }, mode) {
  const { matchId, question } = await me.call(`game/${mode}/start`, {});
  return { matchId, questionId: question.id, selectedOptionId: question.options?.[0].id };
}

async function mailed({ site }) {
  const body = { email: newAddress(), password, name: "Ana" };
  const { challengeId } = await site.request("/api/account/register", { body });
  return { challengeId, code: site.codeFor(body.email) };
}

const challenged = async ({ me, other, game }) => ({
  code: (await other.call("challenge", { bot: me.id, game })).code ?? "ABCDE",
  id: "request",
});
const finished = ({ me, other }) => resigned(me, other);
const PACK = { name: "Rivers", questions: [RIVERS[0], YEARS[0], ...illustrated(inline(png()))] };
async function ownPack({ me }) {
  const {
    id = "x",
    link = "x",
    revision = "x",
  } = (await me.call("packs", { ...PACK, id: "own" })).pack ?? {};
  return { id, link, revision };
}
/** Homework that the caller has set and the other has begun, or the other way round. */
async function homework(teacher, pupil) {
  const rules = { presenter: true, pace: "own", rounds: 1, kinds: ["BINARY"] };
  const { code, view } = await teacher.create({ game: "party", rules });
  await pupil.in(code).post("join");
  return { matchId: view?.matchId ?? "x" };
}
const ownBot = async ({ me }) => ({ id: (await me.call("bots", { name: "Robo" })).bot?.id ?? "x" });

/**
 * By endpoint, the fields of a request that would succeed, those of its path among them. One that
 * is not here starts from no fields, and gets those that its schema names from mutations.
 */
export const SCENES = {
  createGuest: () => ({ name: "Ana" }),
  register: () => ({ email: newAddress(), password, name: "Ana" }),
  resetPassword: () => ({ email: newAddress(), password }),
  login: async ({ site }) => ({ email: (await site.account("Eva")).email, password: PASSWORD }),
  resendCode: mailed,
  verifyCode: mailed,
  logout: () => ({ everywhere: true, password: PASSWORD }),
  sealText: ({ me }) => ({ accountId: me.id, text: "A draft" }),
  unsealText: ({ me }) =>
    me.call("account/seal", { accountId: me.id, text: "A draft" }).then(({ reply }) => reply),
  renameAccount: () => ({ name: "Eva" }),
  changePassword: () => ({ current: PASSWORD, password }),
  deleteAccount: () => ({ password: PASSWORD }),
  listActivity: () => PAGE,
  listMyMatches: () => ({ ...PAGE, game: "y", result: "won", rated: "true" }),
  getProfile: ({ me }) => ({ id: me.id }),
  getLeaderboard: () => ({ board: "survival", period: "weekly" }),
  getMatch: async (cast) => ({ matchId: (await finished(cast)).matchId }),
  getReplay: async (cast) => ({ matchId: (await finished(cast)).matchId }),
  listReports: () => PAGE,
  getReport: async ({ me, other }) => ({
    ...(await homework(me, other)),
    format: "csv",
    from: "0",
  }),
  deleteReport: ({ me, other }) => homework(me, other),
  getOwnAnswers: ({ me, other }) => homework(other, me),
  uploadMatch: () => ({ log: deviceLog({ series: ++series }) }),
  createRoom: ({ game }) => plan(game),
  challenge: ({ game }) => ({ ...plan(game), bot: "easy" }),
  getInvitation: () => ({ code: "ABCDE" }),
  joinRoom: async (cast) => ({ ...(await lobby({ ...cast, me: cast.other })), name: "Ana" }),
  quickMatch: () => ({ game: "y", id: "search" }),
  getRoom: async (cast) => ({ ...(await playing(cast)), since: "1", wait: "1", legal: "1" }),
  act: turn,
  react: async (cast) => ({ ...(await playing(cast)), reaction: "hello" }),
  leaveRoom: turn,
  startMatch: (cast) => lobby(cast, true),
  askRematch: async (cast) => ({ code: (await finished(cast)).code, id: "request" }),
  setSeat: async (cast) => ({ ...(await lobby(cast)), seat: 1, computer: "easy" }),
  fillSeats: async (cast) => ({ ...(await lobby(cast)), computer: "easy" }),
  changeSeat: async (cast) => ({ ...(await lobby(cast)), seat: 1 }),
  shuffleSeats: (cast) => lobby(cast, true),
  placeFleet: async (cast) => ({ ...(await playing({ ...cast, game: "fleet" })), ...place(WEST) }),
  shoot: battle,
  createBot: () => ({ name: "Robo" }),
  renameBot: async (cast) => ({ ...(await ownBot(cast)), name: "Bob" }),
  replaceBotToken: ownBot,
  revokeBotToken: ownBot,
  deleteBot: ownBot,
  getBotEvents: () => ({ wait: "1", since: "cursor", games: "y,fleet" }),
  acceptChallenge: challenged,
  declineChallenge: async (cast) => ({ ...(await challenged(cast)), reason: "declined" }),
  previewPack: () => ({ questions: [{ text: "Two?", options: ["1", "2"], correct: [1] }] }),
  playY: () => ({ position: JSON.stringify(YEN), bot_id: "easy", time_ms: "10" }),
  playYAtRoot: () => ({ position: JSON.stringify(YEN), bot_id: "random" }),
  chooseYMove: () => ({ ...YEN, bot_id: "easy" }),
  validateY: () => ({ ...YEN, rules: { pieRule: { enabled: true } } }),
  startSurvival: () => ({ rules: gameNamed("survival").rules.parse({}) }),
  startPrecision: () => gameNamed("precision").rules.parse({}),
  answerSurvival: (cast) => solo(cast, "survival"),
  answerPrecision: async (cast) => ({ ...(await solo(cast, "precision")), userValue: 90 }),
  async answerDaily({ me }) {
    const { matchId } = await me.call("game/daily/start", {});
    const { question } = await me.call(`game/${matchId}/summary`);
    const guess = question?.options
      ? { selectedOptionId: question.options[0].id }
      : { userValue: 9 };
    return { matchId, questionId: question?.id ?? matchId, ...guess };
  },
  createPack: () => ({ ...PACK, id: `pack ${++series}` }),
  getPack: ownPack,
  editPack: async (cast) => ({ ...PACK, ...(await ownPack(cast)), name: "Other" }),
  deletePack: ownPack,
  getPackResults: ownPack,
  getSharedPack: ownPack,
  getPicture: async ({ other }) => ({
    pictureId: (await other.call("pictures", png())).picture.url.split("/").at(-1),
  }),
  async reportQuestion(cast) {
    const asked = await solo(cast, "survival");
    await cast.me.call("game/survival/answer", asked);
    return { ...asked, reason: "wrong", note: "It is shorter" };
  },
  getSolo: (cast) => solo(cast, "survival"),
  async actSolo(cast) {
    const { matchId, questionId, selectedOptionId: optionId } = await solo(cast, "survival");
    return { matchId, id: "request", action: { type: "answer", questionId, optionId } };
  },
  getSoloSummary: (cast) => solo(cast, "survival"),
  resignSolo: (cast) => solo(cast, "precision"),
};
