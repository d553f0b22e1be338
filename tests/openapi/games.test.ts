import { expect, test } from "vitest";
import { catalog, GUIDES } from "@/lib/server/games/catalog";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { siteContract } from "./contract";

const storage = embeddedStorage();

// `Site` holds each view to the schema of the game that it names.
test.each(catalog.filter(({ id, seats }) => id in GUIDES && seats.max > 1))(
  "$id is played to its end from the document's example, and every reply is as documented",
  async ({ id }) => {
    const site = new Site(storage());
    const contract = siteContract();
    const bodyOf = (route) =>
      contract.document.paths[`/api/room/${route}`].post.requestBody.content["application/json"];
    const random = seededRandom(numberedSeed(7));
    const player = await site.guest("Ana");
    await player.create(bodyOf("create").examples[id].value);

    let view = await player.view();
    while (!view.outcome) {
      expect(GUIDES[id].state.parse(view.state)).toEqual(view.state);
      if (view.legal.length > 0) {
        const body = { code: view.code, step: view.step, action: pick(view.legal, random) };
        expect(contract.faultsIn(bodyOf("act").schema, body)).toBeNull();
        expect((await player.post("act", body)).status).toBe(200);
      } else site.time.pass(5000);
      view = await player.view();
    }
    expect(GUIDES[id].endings).toContain(view.outcome.reason);
  },
);

test("the document is served to anyone, with a game that only the catalog knows of", async () => {
  const { status, paths, components } = await new Site(storage()).request("/api/openapi.json");
  expect(status).toBe(200);
  expect(paths).toHaveProperty(["/api/openapi.json"]);
  expect(components.schemas.CreateRoomRequest.discriminator.mapping).toHaveProperty("lowest");
  expect(components.schemas.LowestAction.examples).toEqual([{ type: "pick", number: 1 }]);
});
