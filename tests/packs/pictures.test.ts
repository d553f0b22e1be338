import { expect, test } from "vitest";
import { isWorthCompressing } from "@/lib/server/http/compress";
import { picturesContract } from "../storage/pictures-contract";
import { png } from "../support/pictures";
import { embeddedStorage } from "../support/storage";

picturesContract(embeddedStorage());

test("a picture is not compressed again", () => {
  const worth = ["image/png", "application/json"].map((type) =>
    isWorthCompressing({ body: png(0, { bytes: 100_000 }), headers: { "content-type": type } }),
  );
  expect(worth).toEqual([false, true]);
});
