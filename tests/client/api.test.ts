import { expect, test } from "vitest";
import { CODE_OF } from "@/lib/api/errors";
import { createApi } from "@/lib/client/api";
import { clockFace } from "@/lib/client/duration";
import { withRetries } from "@/lib/client/retry";

function apiAnswering(answers, keepsCookies = true) {
  const sent = [];
  const api = createApi({
    async fetch(url, init) {
      sent.push({ url, ...init });
      return answers.shift() ?? Promise.reject(new TypeError("No network"));
    },
    locale: () => "es",
    keepsCookies: () => keepsCookies,
  });
  return { api, sent };
}

const refusal = (error, status, headers = {}) =>
  Response.json({ error, code: CODE_OF[status], message: "Ahora no." }, { status, headers });

test.each([
  ["/api/me/stats", undefined, "/api/me/stats"],
  ["/api/packs/{id}", { id: "a/b?c" }, "/api/packs/a%2Fb%3Fc"],
  ["/api/matches/{matchId}/replay", { matchId: "m", from: 0 }, "/api/matches/m/replay?from=0"],
  [
    "/api/me/history",
    { after: "1&2", game: undefined, rated: false },
    "/api/me/history?after=1%262&rated=false",
  ],
])("a GET of %s with %j asks for %s", async (path, fields, url) => {
  const { api, sent } = apiAnswering([]);
  await api.get(path, fields);
  expect(sent[0].url).toBe(url);
});

test("a POST puts a parameter in its path, and the other fields in its body", async () => {
  const { api, sent } = apiAnswering([]);
  await api.post("/api/bots/{id}/name", { id: "a b", name: "Ana" });
  expect(sent).toMatchObject([
    {
      method: "POST",
      url: "/api/bots/a%20b/name",
      body: '{"name":"Ana"}',
      headers: { "Content-Type": "application/json" },
    },
  ]);
});

test("a file is posted as its bytes", async () => {
  const { api, sent } = apiAnswering([]);
  const body = Uint8Array.of(0, 255);
  await api.post("/api/packs/preview", body);
  expect(sent).toMatchObject([{ body, headers: { "Content-Type": "application/octet-stream" } }]);
});

test("an invitation's key goes with the requests that read or join its own room", async () => {
  const { api, sent } = apiAnswering([]);
  api.keepKey("ABCDE", "k+1");
  await api.state("ABCDE", { since: 4, wait: 25 });
  await api.get("/api/room/invite", { code: "FGHJK" });
  await api.command("ABCDE", { type: "join" }, "one");
  expect(sent.map(({ url, body }) => [url, body && JSON.parse(body).key])).toEqual([
    ["/api/room/state?code=ABCDE&wait=25&since=4&key=k%2B1", undefined],
    ["/api/room/invite?code=FGHJK", undefined],
    ["/api/room/join", "k+1"],
  ]);
});

test("a tab is named in the query of a poll and of a command, and not in the body", async () => {
  const { api, sent } = apiAnswering([]);
  await api.state("ABCDE", { since: 4, wait: 25, tab: "t1" });
  await api.command("ABCDE", { type: "rematch" }, "one", "t1");
  expect(sent.map(({ url, body }) => [url, body])).toEqual([
    ["/api/room/state?code=ABCDE&wait=25&since=4&tab=t1", undefined],
    ["/api/room/rematch?tab=t1", '{"code":"ABCDE","id":"one"}'],
  ]);
});

test("a refusal keeps its reason, its message, and how long to wait", async () => {
  const { api } = apiAnswering([refusal("rate-limited", 429, { "Retry-After": "7" })]);
  expect(await api.get("/api/me/rooms")).toEqual({
    ok: false,
    reason: "rate-limited",
    retryAfterMs: 7000,
    message: "Ahora no.",
  });
});

test.each([
  ["no network", undefined],
  ["a gateway's error page", new Response("<h1>Bad gateway</h1>", { status: 502 })],
  ["a hotel's sign-in page", new Response("<h1>Welcome</h1>")],
  ["someone else's JSON", Response.json({ error: "constructor" }, { status: 500 })],
  ["a gateway's JSON", Response.json({ error: "Bad gateway" }, { status: 502 })],
  ["someone else's code", Response.json({ error: "busy", code: "EBUSY" }, { status: 503 })],
])("%s counts as being offline", async (_, answer) => {
  expect(await apiAnswering([answer]).api.get("/api/me/rooms")).toMatchObject({
    reason: "offline",
  });
});

test.each([
  [true, undefined],
  [false, "Bearer secret"],
])("with cookies %s, the authorization sent is %s", async (cookies, header) => {
  const { api, sent } = apiAnswering(
    [Response.json({ token: "secret", player: { id: "ana", name: "Ana" } })],
    cookies,
  );
  await api.guest("Ana");
  await api.get("/api/me/rooms");
  expect(sent[1].headers.Authorization).toBe(header);
});

test("a command whose fate is unknown is repeated, and a refused one is not", async () => {
  const answers = [undefined, refusal("storage-unreachable", 503), refusal("too-late", 409)];
  const { api, sent } = apiAnswering(answers);
  const attempt = () => api.command("ABCDE", { type: "rematch" }, "one");
  expect(await withRetries(attempt, async () => undefined)).toMatchObject({ reason: "too-late" });
  expect(sent.map(({ body }) => JSON.parse(body))).toEqual(
    Array(3).fill({ code: "ABCDE", id: "one" }),
  );
});

test("repeating ends", async () => {
  const pauses = [];
  const reply = await withRetries(
    () => apiAnswering([]).api.get("/api/me"),
    async (ms) => pauses.push(ms),
  );
  expect([reply.reason, pauses]).toEqual(["offline", [250, 1000, 2000, 4000, 8000]]);
});

test("a clock shows 0:00 only once time has run out", () => {
  expect([-5, 0, 1, 59_001, 600_000].map(clockFace)).toEqual([
    "0:00",
    "0:00",
    "0:01",
    "1:00",
    "10:00",
  ]);
});
