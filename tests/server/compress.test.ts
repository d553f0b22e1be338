import { get } from "node:http";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { listening } from "../support/listening";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const LARGE = "/api/openapi.json";

async function fetchRaw(url, encodings) {
  const headers = encodings ? { "accept-encoding": encodings } : {};
  const [response] = await once(get(url, { headers }), "response");
  return { encoding: response.headers["content-encoding"], bytes: await buffer(response) };
}

test.each(["gzip", "br, GZIP;q=0.5", "gzip;q=0.01, deflate"])(
  "a large reply is compressed for a client that takes %s",
  async (encodings) => {
    const url = (await listening(new Site(storage()))) + LARGE;
    const [plain, packed] = [await fetchRaw(url), await fetchRaw(url, encodings)];
    expect([plain.encoding, packed.encoding]).toEqual([undefined, "gzip"]);
    expect(gunzipSync(packed.bytes).equals(plain.bytes)).toBe(true);
    expect(packed.bytes.length).toBeLessThan(plain.bytes.length / 4);
  },
);

test.each([
  [LARGE, "br"],
  [LARGE, "gzip;q=0"],
  [LARGE, "gzip; q=0.0, br"],
  ["/api/health", "gzip"],
])("%s goes as it is to a client that takes %s", async (path, encodings) => {
  const { encoding, bytes } = await fetchRaw(
    (await listening(new Site(storage()))) + path,
    encodings,
  );
  expect([encoding, typeof JSON.parse(bytes)]).toEqual([undefined, "object"]);
});
