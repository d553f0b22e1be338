import fc from "fast-check";
import { expect, test } from "vitest";
import { Gtp } from "@/bin/y/gtp";
import { readGame } from "@/components/y/notation/ImportDialog";
import { readName } from "@/lib/api/name";
import { pageRequest } from "@/lib/api/records";
import { decodeSaved } from "@/lib/api/saved-text";
import { catalog } from "@/lib/server/games/catalog";
import { LOCALES } from "@/lib/games/game";
import { legalMoves } from "@/lib/games/y/play";
import { negotiateLocale } from "@/lib/i18n/messages";
import { describeNotationError } from "@/lib/i18n/y-notation";
import { readNumber } from "@/lib/games/questions/read-number";
import { readCode } from "@/lib/rooms/code";
import { framesOf } from "@/lib/rooms/record";
import { readUpload } from "@/lib/rooms/upload";
import { readConfig } from "@/lib/server/config";
import { addressOf } from "@/lib/server/http/address";
import { readGuest, signGuest } from "@/lib/server/identity/tokens";
import { deviceLog } from "../support/device";
import { NOON } from "../support/time";
import { mutated, mutation, runs, splice, spliced } from "./junk";

const holds = (arbitrary, rule) => fc.assert(fc.property(arbitrary, rule), runs(300));
const near = (...valid) =>
  fc.tuple(fc.constantFrom(...valid), splice).map(([text, change]) => spliced(text, change));

test("a YEN with any field changed, or a YGN with anything in it, is read or explained", () => {
  const rules = { pieRule: { enabled: true } };
  const yen = { size: 3, turn: 1, players: ["B", "R"], layout: "B/../...", rules };
  const texts = fc.oneof(
    mutation.map((change) => mutated(yen, change)),
    near('[Size "3"]\n[Swap "on"]\n[Blue "Ana"]\n\n1. b1 {a note} swap 2. a2 b2 *'),
    fc.uint8Array().map(decodeSaved),
  );
  holds(texts, (text) => {
    const read = readGame(text);
    if (read.ok) expect(read.value.rules.size).toBeGreaterThan(0);
    else expect(describeNotationError(read.error, "en").length).toBeLessThan(400);
  });
});

test("any GTP line gets one framed reply or none, and a refused one leaves the board alone", () => {
  const line = near(
    ...["play b a1", "7 play w b2", "play w swap", "genmove w", "boardsize 3", "undo"],
    ...["time_settings 60 5 1", "known_command play", "final_score"],
  ).map((text) => text.replace(/[\r\n]/g, ""));
  holds(fc.array(line, { maxLength: 6 }), (lines) => {
    const choose = (play) => legalMoves({ ...play, outcome: null })[0];
    const player = { timeMs: 1, choose };
    const gtp = new Gtp(player, 3, true);
    gtp.answer("play b b1");
    for (const each of lines) {
      const before = gtp.answer("showboard");
      const reply = gtp.answer(each);
      expect(reply).toMatch(/^([=?]\d* [^\n]*\n\n)?$/);
      if (!reply.startsWith("=")) expect(gtp.answer("showboard")).toBe(before);
      expect(Number.isFinite(player.timeMs) && player.timeMs > 0).toBe(true);
    }
  });
});

test("an uploaded log with any field changed is refused, or replays and can be stored", () => {
  const log = deviceLog({ series: 1 });
  const uploading = { player: { kind: "guest", id: "ana" }, now: NOON, idFor: () => "id" };
  expect(readUpload(catalog, log, uploading)).not.toBeNull();
  holds(mutation, (change) => {
    const record = readUpload(catalog, JSON.parse(mutated(log, change)), uploading);
    if (!record) return;
    const [started, ...rest] = record.log;
    const game = catalog.find(({ id }) => id === record.game);
    const frames = [...framesOf(game, started, rest, { locale: "en", nameOf: () => "Ana" })];
    expect(frames.at(-1).phase).toBe("finished");
    expect(JSON.stringify(record)).not.toMatch(/\\u0000|\\ud[89a-f]/);
    expect([record.startedAt, record.endedAt].every(Number.isSafeInteger)).toBe(true);
  });
});

test("a typed number never reads as one that is not finite", () => {
  holds(near("1,234.5", "3 million", "-2,5e3", "1 000"), (typed) => {
    for (const locale of LOCALES) {
      expect(
        JSON.stringify(readNumber(typed, locale), (_, value) =>
          typeof value === "number" && !Number.isFinite(value) ? "not finite" : value,
        ),
      ).not.toContain("not finite");
    }
  });
});

test("a name that is accepted survives UTF-8, and has no control character", () => {
  holds(near("Ana", "José 🦆"), (typed) => {
    const name = readName(typed) ?? "refused";
    expect(Buffer.from(name).toString()).toBe(name);
    expect(name).toMatch(/^\P{Cc}{1,300}$/u);
  });
});

test("a code that is accepted has five of the alphabet's characters", () => {
  holds(near("abc-de", "ABCD"), (typed) => {
    expect(readCode(typed) ?? "ABCDE").toMatch(/^[A-HJ-NP-Z2-9]{5}$/);
  });
});

test("a guest's token that is changed in any way is nobody's", () => {
  const token = signGuest({ id: "ana", name: "Ana" }, "secret");
  holds(near(token), (given) => {
    expect(readGuest(given, "secret")?.id).toBe(given === token ? "ana" : undefined);
  });
});

test("a cursor that is accepted is an exact instant and a UUID", () => {
  holds(near("1893499200000_00000000-0000-4000-8000-000000000000"), (after) => {
    const { at = 0, id = "0".repeat(36) } = pageRequest.safeParse({ after }).data?.after ?? {};
    expect(Number.isSafeInteger(at)).toBe(true);
    expect(id).toMatch(/^[0-9a-f-]{36}$/);
  });
});

test("any Accept-Language gives one of our languages", () => {
  holds(near("es-ES,es;q=0.9,en;q=0.8", "*;q=."), (header) => {
    expect(LOCALES).toContain(negotiateLocale(header));
  });
});

test("any forwarded address gives a short, plain key", () => {
  holds(near("192.0.2.1, 198.51.100.7", "::ffff:192.0.2.1", "2001:db8::1%eth0"), (header) => {
    expect(addressOf({ get: () => header }, 1)).toMatch(/^([\da-f.:]{1,19}|unknown)$/);
  });
});

test("a setting is taken, or refused by its name and without its value", () => {
  const settings = {
    ...{ POSTGRES_URL: "postgres://ana:hunter2@db:5432/site", REDIS_URL: "redis://:hunter2@cache" },
    ...{ SMTP_URL: "smtps://ana:hunter2@mail", MAIL_FROM: "Games <games@example.com>" },
    ...{ PUBLIC_URL: "https://games.example.com", LAN_URL: "http://192.0.2.1:3000" },
    ...{ TRUST_PROXY: "1", RATE_LIMITS: "off", ENGINE_SECONDS_A_DAY: "60", LOG_LEVEL: "warn" },
    ...{ METRICS_TOKEN: "hunter2", DATA_DIR: "data" },
  };
  holds(fc.tuple(fc.constantFrom(...Object.keys(settings)), splice), ([name, change]) => {
    let config;
    try {
      config = readConfig({ ...settings, [name]: spliced(settings[name], change) });
    } catch ({ message }) {
      expect(message).toMatch(new RegExp(`^${name} (?!.*hunter2)`));
      return;
    }
    expect([config.trustedProxies, config.engineSecondsADay].every(Number.isInteger)).toBe(true);
  });
});
