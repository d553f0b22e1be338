import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { gameInfo } from "@/components/catalog/games";
import { HOME_CARDS } from "@/components/catalog/home";
import { GameGuide } from "@/components/catalog/GameGuide";
import { gameParts } from "@/components/catalog/parts";
import { pictureOf } from "@/components/catalog/pictures";
import { recordOf } from "@/components/catalog/records";
import { screenLoader } from "@/components/catalog/screens";

// A game with nothing but an entry takes Fleet's line in the catalog.
vi.mock("@/components/fleet", () => ({
  fleetEntry: {
    id: "bare",
    texts: {
      en: { name: "Bare", tagline: "Take the last olive." },
      es: { name: "Simple", tagline: "Coge la última aceituna." },
    },
  },
}));

const html = (Component, props) => renderToStaticMarkup(createElement(Component, props));

test("a game with only an entry offers a room and a quick match on the home page", () => {
  const { game, Buttons } = HOME_CARDS.find((card) => card.game.id === "bare");
  const links = html(Buttons, { game, online: true, more: true }).match(/(?<=href=")[^"]+/g);
  expect(links).toEqual(["/new/bare", "/quick/bare"]);
});

test("it has a picture, a guide and a card on a profile", () => {
  expect(renderToStaticMarkup(pictureOf("bare"))).toContain("<svg");
  expect(html(GameGuide, { game: gameInfo("bare"), parts: gameParts("bare") })).toBe(
    "<p>Take the last olive.</p>",
  );
  const record = recordOf("bare");
  expect(record).toMatchObject({ name: { es: "Simple" }, href: "/new/bare", solo: false });
  expect(html(record.Badge, { className: "size-full" })).toContain("<svg");
});

test("a missing screen is reported by the name of its file", () => {
  expect(() => screenLoader("bare")).toThrow("components/bare has no Screen.tsx");
});
