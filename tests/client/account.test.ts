import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { signIn, signOut } from "@/lib/client/account";
import { createApi } from "@/lib/client/api";
import { returnPath } from "@/lib/client/returnPath";
import { readChallenge } from "@/store/challenge";

afterEach(() => vi.unstubAllGlobals());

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
  expect(await signIn(api, "challenge", "123456")).toEqual({ ok: false, reason: "internal-error" });
});

test("with cookies blocked, the token is held from signing in to signing out", async () => {
  const { api, sent } = apiAnswering([{ token: "secret" }, { error: "unauthorized" }, {}], false);
  await signIn(api, "challenge", "123456");
  expect((await signOut(api)).ok).toBe(true);
  await api.request("me/rooms");
  expect(sent.map(({ url, headers }) => [url, headers.Authorization])).toEqual([
    ["/api/account/verify", undefined],
    ["/api/account/logout", "Bearer secret"],
    ["/api/me/rooms", undefined],
  ]);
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
  const nobody = { player: null, accounts: "ready" };
  async function visit(me) {
    const tab = await openTab(items);
    tab.setMe(me);
    return { ...tab, told: tab.useMeStore.getState().signedOut };
  }
  expect((await visit(playing("account", "Ana"))).told).toBe(false);
  expect((await visit(nobody)).told).toBe(true);
  const again = await visit(playing("guest", "Guest 123"));
  expect(again.told).toBe(true);
  again.dismissSignOut();
  expect((await visit(nobody)).told).toBe(false);
});

test("signing out in one tab is no news in another", async () => {
  const items = {};
  const nobody = { player: null, accounts: "ready" };
  const tabs = [await openTab(items), await openTab(items)];
  for (const tab of tabs) tab.setMe(playing("account", "Ana"));
  tabs[0].setMe(nobody, { byChoice: true });
  tabs[1].setMe(nobody);
  expect(tabs.map((tab) => tab.useMeStore.getState().signedOut)).toEqual([false, false]);
});
