import { expect, test } from "vitest";
import { exportAccount } from "@/lib/client/account";
import { createApi } from "@/lib/client/api";
import { fieldsOf, readFields } from "@/lib/client/packs/fields";
import { isWorthCompressing } from "@/lib/server/http/compress";
import { picturesContract } from "../storage/pictures-contract";
import { illustrated, inline, png } from "../support/pictures";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();

picturesContract(storage);

test("the account's file that the app downloads holds the pictures themselves", async () => {
  const ana = await new Site(storage()).account("Ana");
  const { picture } = await ana.call("pictures", png(7));
  async function fetch(url) {
    const { reply, status, headers } = await ana.call(url.replace("/api/", ""));
    return new Response(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply), {
      status,
      headers,
    });
  }
  const { value } = await exportAccount(createApi({ fetch, locale: () => "en" }));
  expect(value.pictures).toEqual([{ ...picture, data: inline(png(7)) }]);
});

test.each([
  [" ", "missing"],
  ["a".repeat(301), "too-long"],
  ["a".repeat(300), undefined],
])("the editor checks a picture's description: %#", (alt, fault) => {
  const [question] = illustrated("/api/pictures/dot");
  const fields = fieldsOf({ ...question, picture: { ...question.picture, alt } }, "en");
  expect(readFields(fields, "en").faults.alt).toBe(fault);
});

test("a picture is not compressed again", () => {
  const worth = ["image/png", "application/json"].map((type) =>
    isWorthCompressing({ body: png(0, { bytes: 100_000 }), headers: { "content-type": type } }),
  );
  expect(worth).toEqual([false, true]);
});
