import { rulesOf } from "@/lib/rooms/rules";
import { Bot } from "./bot";
import { command } from "./moves";
import { Person } from "./person";
import { Soloist } from "./soloist";

const NAMES = ["Ana", "Bea", "Cruz", "Dani"];
/** So long that a match which is stuck shows as stuck, and is not ended by a flag. */
const ENDLESS = { type: "turn", seconds: 3600, setupSeconds: 3600 };
const BRISK = { type: "turn", seconds: 8, setupSeconds: 8 };

/** The rules of `allRules` that this game has, which keep its matches short. */
function shortRules(world, game) {
  const known = rulesOf(game).parse({});
  return Object.fromEntries(
    Object.entries(allRules(world, game)).filter(([name]) => name in known),
  );
}

function allRules(world, game) {
  return {
    ...{ size: world.between(3, 4), first: "random", swap: world.chance(0.5) },
    ...{ rounds: world.between(1, game.seats.max > 2 ? 2 : 3), lives: 3, suddenDeathRounds: 1 },
    ...{ secondsPerQuestion: 8, pickSeconds: 8, revealSeconds: world.between(0, 1) },
    computerPauseMs: world.pick([0, 300]),
    clock: game.questions ? null : world.chance(0.25) ? BRISK : ENDLESS,
  };
}

/** What the people of one room share: its code, how many matches they want, and after how many moves they resign. */
function newMeeting(world) {
  return { code: null, matches: world.chance(0.3) ? 2 : 1, resignAfter: Infinity };
}

function seatPeople(world, meeting, count) {
  const people = NAMES.slice(0, count).map((name) => new Person(world, name, meeting));
  world.players.push(...people);
  return people;
}

async function open(host, meeting, route, plan) {
  const { world } = host;
  const body = { ...plan, id: host.newId() };
  const reply = await host.retry(`/api/${route}?legal=1`, body, { opens: true, by: host.id });
  if (!reply.code) world.fail("no-error", `${route} was refused: ${JSON.stringify(reply)}`);
  meeting.code = reply.code;
}

/** Friends join a room by its code. There may be more of them than seats, and all ask at once. */
async function friends(world, game, computers = 0) {
  const meeting = newMeeting(world);
  const people = seatPeople(world, meeting, computers > 0 ? 1 : world.between(2, 3));
  await Promise.all(people.map((person) => person.signUp()));
  const others = game.seats.min > 2 ? world.between(0, 4) : computers;
  const plan = { game: game.id, rules: shortRules(world, game) };
  await open(people[0], meeting, "room/create", { ...plan, computers: Array(others).fill("easy") });
  const watchers = world.chance(0.3) ? [new Person(world, "Watcher", meeting)] : [];
  await Promise.all([...people, ...watchers].map((person) => person.play()));
}

const computer = (world, game) => friends(world, game, 1);

async function challenge(world, game) {
  const meeting = newMeeting(world);
  const [host] = seatPeople(world, meeting, 1);
  const bot = new Bot(world, 0);
  world.start(bot.play());
  await host.signUp();
  const computers = Array(game.seats.min - 2).fill("easy");
  const plan = { game: game.id, rules: shortRules(world, game), computers, bot: bot.id };
  await open(host, meeting, "challenge", plan);
  await host.play();
}

/** Two bots play each other, and learn of the room only through their inboxes. */
async function bots(world, game) {
  const meeting = { ...newMeeting(world), matches: 0 };
  const [host, rival] = [new Bot(world, 0), new Bot(world, 1)];
  const watcher = new Person(world, "Watcher", meeting);
  world.players.push(watcher);
  for (const bot of [host, rival]) world.start(bot.play());
  const computers = Array(game.seats.max - 2).fill("easy");
  const plan = { game: game.id, rules: shortRules(world, game), computers, bot: rival.id };
  await open(host, meeting, "challenge", plan);
  await watcher.play();
}

/** A quick match has the standard rules, which take long, so they soon resign. */
async function strangers(world, game) {
  const seek = async (name) => {
    const meeting = { code: null, matches: 0, resignAfter: 4 };
    const person = new Person(world, name, meeting);
    world.players.push(person);
    await person.signUp();
    const search = { game: game.id, id: person.newId() };
    let found;
    for (let tries = 0; !found || (found.phase === "waiting" && tries < 6); tries++) {
      found = (await command(person, "room/quick", {}, search)).view ?? found;
      await world.scheduler.sleep(world.between(500, 1500));
    }
    meeting.code = found.code;
    await person.play();
  };
  await Promise.all(NAMES.slice(0, world.between(2, 3)).map(seek));
}

function solo(world, game) {
  const soloist = new Soloist(world, NAMES[0]);
  world.players.push(soloist);
  return soloist.play(game.id);
}

/** The ways in which that game can be played. Those listed twice come up twice as often. */
export function scenariosFor({ seats }) {
  if (seats.max === 1) return [solo];
  const pairs = seats.max === 2 ? [strangers] : [];
  return [computer, friends, challenge, computer, friends, bots, friends, challenge, ...pairs];
}
