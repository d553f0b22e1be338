import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Deck } from "@/components/fleet/art/Deck";
import { mastCount } from "@/components/fleet/art/paint";
import { Silhouette } from "@/components/fleet/art/Silhouette";
import { SHIP_IDS, SHIPS } from "@/lib/games/fleet/placement";

test.each(SHIP_IDS)("%s is drawn in its own colour and no other ship's", (shipId) => {
  for (const drawing of [
    createElement(Silhouette, { shipId }),
    createElement(Deck, { shipId }),
    createElement(Deck, { shipId, wrecked: true }),
  ]) {
    const markup = renderToStaticMarkup(drawing);
    expect(SHIP_IDS.filter((id) => markup.includes(SHIPS[id].colour))).toEqual([shipId]);
  }
});

test("masts grow with a ship's size", () => {
  expect(SHIP_IDS.map(mastCount)).toEqual([4, 3, 2, 2, 1]);
});
