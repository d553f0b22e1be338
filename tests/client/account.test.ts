import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { askForCode, signIn, signOut } from "@/lib/client/account";
import { createApi } from "@/lib/client/api";
import { returnPath } from "@/lib/client/returnPath";
import { readChallenge } from "@/store/challenge";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const TYPED = { challengeId: "challenge", code: "123456", keepGuest: false };
const APPLICATION = { email: "ana@example.com", password: "a long password", id: "request" };

function apiAnswering(bodies, keepsCookies = true) {
  const sent = [];
  const api = createApi({
    async fetch(url, init) {
      sent.push({ url, ...init });
      const body = bodies.shift();
      return body.error
        ? Response.json({ ...body, code: "UNAUTHORIZED" }, { status: 401 })
        : Response.json(body);
    },
    locale: () => "en",
    keepsCookies: () => keepsCookies,
  });
  return { api, sent };
}

test.each([
  ["/r/ABCDE?watch", "/r/ABCDE?watch"],
  ["/", "/"],
  [null, "/me"],
  ["https://example.com/", "/me"],
  ["//example.com", "/me"],
  ["/\\example.com", "/me"],
  ["/\t/example.com", "/me"],
  ["/.//example.com", "/me"],
  ["//", "/me"],
  ["javascript:alert(1)", "/me"],
  ["/sign-in?next=/sign-in", "/me"],
  ["/api/account/export", "/me"],
])("after signing in, %j leads to %s", (next, path) => {
  expect(returnPath(next)).toBe(path);
});

test("no link leads off the site after signing in", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "%2e",
    "%2f",
    "@",
    ":",
    "?",
    "a.example",
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { origin } = new URL(returnPath(`/${pieces.join("")}`), "https://here.example");
      expect(origin).toBe("https://here.example");
    }),
    { numRuns: 2000 },
  );
});

test("an error in next-auth's redirect is a failure", async () => {
  const { api } = apiAnswering([{ csrfToken: "t" }, { url: "http://x/signin?error=MissingCSRF" }]);
  expect(await signIn(api, TYPED)).toEqual({ ok: false, reason: "internal-error" });
});

test("with cookies blocked, the token is held from signing in to signing out", async () => {
  const { api, sent } = apiAnswering([{ token: "secret" }, { error: "unauthorized" }, {}], false);
  await signIn(api, TYPED);
  expect((await signOut(api)).ok).toBe(true);
  await api.get("/api/me/rooms");
  expect(sent.map(({ url, headers }) => [url, headers.Authorization])).toEqual([
    ["/api/account/verify", undefined],
    ["/api/account/logout", "Bearer secret"],
    ["/api/me/rooms", undefined],
  ]);
});

test("with cookies blocked, a guest who stayed out of the account is back after signing out", async () => {
  const { api, sent } = apiAnswering([{ token: "guest" }, { token: "account" }, {}, {}], false);
  await signIn(api, { ...TYPED, keepGuest: true });
  await signOut(api);
  await api.get("/api/packs");
  expect(sent.slice(2).map(({ headers }) => headers.Authorization)).toEqual([
    "Bearer account",
    "Bearer guest",
  ]);
});

/** Asks for a code on a clock that runs by itself. `answer` is given how many requests came before. */
async function askWithServer(answer) {
  vi.useFakeTimers();
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
    const timing = new AbortController();
    setTimeout(() => timing.abort(), ms);
    return timing.signal;
  });
  const bodies = [];
  async function fetch(_, { body, signal }) {
    const response = await answer(bodies.push(JSON.parse(body)) - 1);
    signal.throwIfAborted();
    return response;
  }
  const asking = askForCode(createApi({ fetch, locale: () => "en" }), "register", APPLICATION);
  await vi.runAllTimersAsync();
  return { reply: await asking, bodies };
}

const mailed = () => Response.json({ challengeId: "challenge" }, { status: 202 });

test("a form waits for a mail server that takes 13 s", async () => {
  const { reply, bodies } = await askWithServer(
    () => new Promise((resolve) => setTimeout(() => resolve(mailed()), 13_000)),
  );
  expect([reply.ok, bodies.length]).toEqual([true, 1]);
});

test("a form tries again, with the same id, while the server is busy and when a reply is lost", async () => {
  const { reply, bodies } = await askWithServer((before) => {
    if (before === 12) throw new TypeError("Failed to fetch");
    const busy = Response.json({ error: "server-busy", code: "UNAVAILABLE" }, { status: 503 });
    return before < 12 ? busy : mailed();
  });
  expect([reply.ok, bodies]).toEqual([true, Array(14).fill(APPLICATION)]);
});

test("a stored challenge lasts as long as its code, and a damaged one is dropped", () => {
  const challenge = { purpose: "login", email: "a@example.com", challengeId: "c", sentAt: 1000 };
  expect(readChallenge(challenge, 600_999)).toEqual(challenge);
  expect(readChallenge(challenge, 601_000)).toBeNull();
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(challenge)),
      fc.constantFrom(null, {}, true),
      (key, junk) => {
        expect(readChallenge({ ...challenge, [key]: junk }, 2000)).toBeNull();
      },
    ),
  );
});

const NOBODY = { player: null, accounts: "ready" };
const playing = (kind, name) => ({ player: { id: name, name, kind }, accounts: "ready" });

async function openTab(items) {
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
  });
  vi.resetModules();
  return {
    ...(await import("@/store/me")),
    ...(await import("@/store/settings")),
    ...(await import("@/store/personal")),
    ...(await import("@/store/packDrafts")),
    ...(await import("@/store/packImports")),
    ...(await import("@/store/uploads")),
    ...(await import("@/components/versus/soloMatches")),
  };
}

test.each([
  ["nobody", { player: null, accounts: "ready" }, ""],
  ["a guest", playing("guest", "Guest 123"), ""],
  ["another account", playing("account", "Bruno"), "Bruno"],
])("an account's name and quizzes are gone when a later visit finds %s", async (_, me, name) => {
  const items = {};
  const first = await openTab(items);
  first.setMe(playing("account", "Ana"));
  first.keepMatch("survival", "her-quiz");
  const later = await openTab(items);
  expect(later.useSettings.getState().name).toBe("Ana");
  later.setMe(me);
  expect(later.useSettings.getState().name).toBe(name);
  expect(later.useSoloMatches.getState().survival).toBeNull();
  expect(JSON.stringify(items)).not.toMatch(/Ana|her-quiz/);
});

test("a page that has not loaded the quizzes clears them all the same", async () => {
  const items = {};
  const first = await openTab(items);
  first.setMe(playing("account", "Ana"));
  first.keepMatch("survival", "her-quiz");
  vi.resetModules();
  (await import("@/store/me")).setMe({ player: null, accounts: "ready" }, { byChoice: true });
  expect(JSON.stringify(items)).not.toContain("her-quiz");
  await first.useSoloMatches.persist.rehydrate();
  expect(first.useSoloMatches.getState()).toEqual(first.useSoloMatches.getInitialState());
});

test("a guest keeps their name, and their quiz when they register", async () => {
  const tab = await openTab({});
  tab.changeSettings({ name: "Anita" });
  tab.keepMatch("survival", "her-quiz");
  tab.setMe(playing("guest", "Guest 123"));
  expect(tab.useSettings.getState().name).toBe("Anita");
  tab.setMe(playing("account", "Ana"));
  expect(tab.useSoloMatches.getState().survival).toBe("her-quiz");
});

test("a session that ended elsewhere is news on every visit, until it is dismissed", async () => {
  const items = {};
  async function visit(me) {
    const tab = await openTab(items);
    tab.setMe(me);
    return { ...tab, told: tab.useMeStore.getState().signedOut };
  }
  expect((await visit(playing("account", "Ana"))).told).toBe(false);
  expect((await visit(NOBODY)).told).toBe(true);
  const again = await visit(playing("guest", "Guest 123"));
  expect(again.told).toBe(true);
  again.dismissSignOut();
  expect((await visit(NOBODY)).told).toBe(false);
});

test("signing out in one tab is no news in another", async () => {
  const items = {};
  const tabs = [await openTab(items), await openTab(items)];
  for (const tab of tabs) tab.setMe(playing("account", "Ana"));
  tabs[0].setMe(NOBODY, { byChoice: true });
  tabs[1].setMe(NOBODY);
  expect(tabs.map((tab) => tab.useMeStore.getState().signedOut)).toEqual([false, false]);
});

const draftNamed = (name) => ({ revision: "", name, edits: [], open: null });

/** A server that seals a text by keeping it, and giving a number in its place. */
function sealingServer() {
  const server = { texts: [], isDown: false };
  vi.stubGlobal("document", { documentElement: { lang: "en" }, cookie: "" });
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("fetch", async (url, { body }) => {
    if (server.isDown) throw new TypeError("Failed to fetch");
    const { text, sealed } = JSON.parse(body);
    return Response.json(
      url.endsWith("/seal")
        ? { sealed: `${server.texts.push(text) - 1}` }
        : { text: server.texts[sealed] },
    );
  });
  return server;
}

test("an account's drafts are unreadable once its session ends, and come back for it alone", async () => {
  const [items, server] = [{}, sealingServer()];
  const first = await openTab(items);
  first.setMe(playing("account", "Ana"));
  first.keepDraft("new", draftNamed("Friday's exam"));

  server.isDown = true;
  const later = await openTab(items);
  later.setMe(NOBODY);
  expect(later.usePackDrafts.getState()).toEqual({});
  server.isDown = false;
  later.setMe(playing("account", "Bruno"));
  await expect.poll(() => JSON.stringify(items)).not.toContain("exam");
  expect(later.usePackDrafts.getState()).toEqual({});

  later.setMe(playing("account", "Ana"));
  await expect.poll(later.usePackDrafts.getState).toEqual({ new: draftNamed("Friday's exam") });
});

test("the key to an account's imported file is sealed with its drafts, and comes back", async () => {
  const items = {};
  sealingServer();
  const tab = await openTab(items);
  const file = { id: "file", key: "c0ffee" };
  const work = { name: "Friday's exam", layout: null, trial: null, changes: {}, open: null };
  const kept = { file, fileName: "exam.csv", ...work };
  tab.setMe(playing("account", "Ana"));
  tab.keepImport("new", kept);
  tab.keepDraft("new", draftNamed("Typed"));
  expect(tab.countDrafts()).toBe(1);

  tab.setMe(playing("account", "Bruno"));
  expect(tab.usePackImports.getState()).toEqual({});
  await expect.poll(() => JSON.stringify(items)).not.toMatch(/exam|c0ffee|Typed/);

  const later = await openTab(items);
  later.setMe(playing("account", "Ana"));
  await expect.poll(later.usePackImports.getState).toEqual({ new: kept });
  expect(later.usePackDrafts.getState()).toEqual({ new: draftNamed("Typed") });
  later.eraseDraftsOf("Ana");
  expect(JSON.stringify(items)).not.toMatch(/exam|c0ffee/);
});

test("a draft that comes back overwrites no newer one, and waits until that is saved", async () => {
  sealingServer().isDown = true;
  const tab = await openTab({});
  tab.setMe(playing("account", "Ana"));
  tab.keepDraft("new", draftNamed("Older"));
  tab.setMe(NOBODY);
  tab.keepDraft("new", draftNamed("Newer"));
  tab.setMe(playing("account", "Ana"));
  expect(tab.usePackDrafts.getState().new.name).toBe("Newer");
  tab.keepDraft("new", null);
  tab.setMe(playing("account", "Ana"));
  expect(tab.usePackDrafts.getState().new.name).toBe("Older");
});

test("a guest who stays out of an account has their name, quiz and drafts back, in every tab", async () => {
  const items = {};
  const [tab, other] = [await openTab(items), await openTab(items)];
  tab.changeSettings({ name: "Anita" });
  tab.keepMatch("survival", "her-quiz");
  tab.keepDraft("new", draftNamed("Her pack"));
  const held = (each) => [
    each.useSettings.getState().name,
    each.useSoloMatches.getState().survival,
    each.usePackDrafts.getState().new?.name,
  ];

  tab.willKeepGuest(true);
  for (const each of [tab, other]) each.setMe(playing("account", "Bruno"));
  expect(held(tab)).toEqual(["Bruno", null, undefined]);
  for (const each of [tab, other]) each.setMe(playing("guest", "Anita"));
  expect(held(await openTab(items))).toEqual(["Anita", "her-quiz", "Her pack"]);
});

test("an account leaves no link to its replays and no fleet, but its unsent games stay", async () => {
  const items = {};
  const session = { "sobremesa:fleet-draft:match": "[]" };
  const removeItem = (key) => Reflect.deleteProperty(session, key);
  vi.stubGlobal("sessionStorage", Object.setPrototypeOf(session, { removeItem }));
  const tab = await openTab(items);
  tab.setMe(playing("account", "Ana"));
  tab.keepUpload({ id: "sent", ending: "", at: 1, log: null, replayId: "her-replay" });
  tab.keepUpload({ id: "unsent", ending: "", at: 2, log: ["a move"], replayId: null });
  tab.setMe(NOBODY, { byChoice: true });
  expect(tab.latestUploads()).toMatchObject([{ replayId: null }, { log: ["a move"] }]);
  expect([JSON.stringify(items).includes("her-replay"), Object.keys(session)]).toEqual([false, []]);
});
