import { expect, test } from "vitest";
import { Gtp } from "@/bin/y/gtp";
import { readYgn } from "@/lib/games/y/ygn/read";
import { describeNotationError } from "@/lib/i18n/y-notation";
import { readConfig } from "@/lib/server/config";
import { originOf } from "@/lib/server/http/origin";

test("a Host that is no host gives localhost, also once the code is optimised", () => {
  const host = Buffer.from("🦆").toString("latin1");
  const config = readConfig({});
  const headers = { get: (name) => (name === "host" ? host : null) };
  const origins = Array.from({ length: 30_000 }, () => originOf(headers, config));
  expect([...new Set(origins)]).toEqual(["http://localhost"]);
});

test("a message quotes only the start of a long value", () => {
  const { error } = readYgn(`[Size "3"]\n[Swap "${"🦆".repeat(5000)}"]`);
  expect(describeNotationError(error, "en")).toContain(`“${"🦆".repeat(40)}…”`);
});

test.each(["1e308 0 0", "60 5 5e-324"])("time_settings %s gives a move an hour", (times) => {
  const player = { timeMs: 1 };
  new Gtp(player, 3, false).answer(`time_settings ${times}`);
  expect(player.timeMs).toBe(3_600_000);
});
