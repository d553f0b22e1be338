import type { OwnPack } from "../../lib/api/packs";
import type { RoomView } from "../../lib/rooms/view";
import type { Owner } from "./owners";

/** Sends a request to the API, as the visitor or as somebody else. */
export type Post = <Reply>(path: string, data: object) => Promise<Reply>;
type People = Record<"visitor" | "friend", Post>;

export type MeasuredPage = {
  name: string;
  /** The games whose code the page may load. */
  games: readonly Owner[];
  /** The most JavaScript that it may load, in thousands of bytes. */
  limit: number;
  /** Sets up what it shows, and gives its address. */
  open(people: People): Promise<string>;
};

const HOME_LIMIT = 170;
const LIMIT = 260;

function page(name: string, games: Owner[], open: string | MeasuredPage["open"]): MeasuredPage {
  return { name, games, limit: LIMIT, open: typeof open === "string" ? async () => open : open };
}

/** Long timers, so that the game does not move on while its page is measured. */
const SLOW_RULES: Record<string, object> = {
  "binary-duel": { secondsPerQuestion: 60 },
  arena: { secondsPerQuestion: 60, pickSeconds: 120 },
};

async function create(post: Post, game: string, computers: number): Promise<string> {
  const plan = { game, rules: SLOW_RULES[game], computers: Array(computers).fill("easy") };
  return (await post<{ code: string }>("room/create", plan)).code;
}

function room(
  game: string,
  computers: number,
  host: keyof People = "visitor",
): MeasuredPage["open"] {
  return async (people) => `/r/${await create(people[host], game, computers)}`;
}

async function replay({ visitor }: People): Promise<string> {
  const code = await create(visitor, "y", 1);
  const { view } = await visitor<{ view: RoomView }>("room/act", {
    code,
    action: { type: "resign" },
  });
  return `/replay/${view.matchId}`;
}

async function sharedPack({ friend }: People): Promise<string> {
  const questions = [{ text: "How many sides has a Y board?", value: 3 }];
  await friend("guest", {});
  const { pack } = await friend<{ pack: OwnPack }>("packs", { name: "Boards", questions });
  return `/p/${pack.link}`;
}

async function lesson({ visitor, friend }: People): Promise<string> {
  const questions = [{ text: "Which is a planet?", options: ["Mars", "Io", "Vega"], correct: [0] }];
  await friend("guest", {});
  const { pack } = await friend<{ pack: OwnPack }>("packs", { name: "Space", questions });
  const rules = { pack: pack.id, presenter: true, pace: "host", secondsPerQuestion: null };
  const { code } = await friend<{ code: string }>("room/create", { game: "party", rules });
  await visitor("room/join", { code, name: "Ana" });
  await friend("room/start", { code });
  return `/r/${code}`;
}

export const PAGES: readonly MeasuredPage[] = [
  { ...page("Home", [], "/"), limit: HOME_LIMIT },
  page("A new room", ["Y"], "/new/y"),
  page("An invitation", ["Y"], room("y", 0, "friend")),
  page("Fleet, on the device", ["Fleet"], "/solo/fleet"),
  page("Fleet, online", ["Fleet"], room("fleet", 1)),
  page("Y, on the device", ["Y"], "/solo/y"),
  page("Y, online", ["Y"], room("y", 1)),
  page("Y's daily puzzle", ["Y"], "/daily/y"),
  page("Y's analysis board", ["Y"], "/analysis/y"),
  page("A replay of Y", ["Y"], replay),
  page("Versus", ["Versus"], "/versus"),
  page("Survival", ["Versus"], "/versus/survival"),
  page("The daily round", ["Versus"], "/daily/versus"),
  page("A quiz duel", ["Versus"], room("binary-duel", 1)),
  page("A lesson, for a pupil", ["Versus"], lesson),
  page("The Arena's set-up", ["the Arena"], "/arena"),
  page("An Arena match", ["the Arena"], room("arena", 5)),
  page("Packs", [], "/packs"),
  page("A shared pack", ["Versus", "the Arena"], sharedPack),
];
