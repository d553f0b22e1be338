import { expect, test } from "vitest";
import { lanAddress } from "../../scripts/lan.mjs";

const card = (address, internal = false) => [{ address, internal, family: "IPv4" }];
const LAPTOP = {
  lo: card("127.0.0.1", true),
  docker0: card("172.17.0.1"),
  vboxnet0: card("192.168.56.1"),
  eth0: card("169.254.3.3"),
  wlan0: [{ address: "fe80::1", internal: false, family: "IPv6" }, ...card("10.1.2.3")],
};

test("the network address is the real card's, not a bridge's or a cable's with no network", () => {
  expect(lanAddress("0.0.0.0", LAPTOP)).toBe("10.1.2.3");
});

test("a server on one address has that one, and on loopback it has none", () => {
  expect(lanAddress("192.168.1.9", LAPTOP)).toBe("192.168.1.9");
  expect(lanAddress("127.0.0.1", LAPTOP)).toBeNull();
  expect(lanAddress("0.0.0.0", { lo: LAPTOP.lo })).toBeNull();
});
