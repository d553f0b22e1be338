import { button, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { slideFinger } from "./support/finger";
import { expect, test } from "./support/test";
import {
  gather,
  guess,
  items,
  options,
  PHONE,
  question,
  revealed,
  SPANISH,
  viewOf,
} from "./support/versus";

test.use(PHONE);

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const tick = (page, name) => page.getByRole("checkbox", { name });
const option = (page, name) => options(page).filter({ hasText: name });
const status = (page) => page.getByRole("main").getByRole("status");
const rows = (page) =>
  page.getByRole("list", { name: /^(Answers|Respuestas)$/ }).getByRole("button");
const row = (page, name) => rows(page).filter({ hasText: name });

/** A Party of one question of that type, so that its reveal stays up for the whole of its pause. */
async function ask(pack: string, type: string, players) {
  const rules = { pack, kinds: [type], rounds: 1, revealSeconds: 10 };
  const code = await gather("party", rules, players);
  await post(players.Ana, "room/start", { code });
  return code;
}

async function shelve(page, questions) {
  await post(page, "guest", {});
  return (await post(page, "packs", { name: "Kinds", questions })).pack.id;
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("each kind is written in the editor, and played on a phone in English and in Spanish", async ({
  page: Ana,
  newPhone,
}) => {
  async function write(text: string, kind: string, label: string, texts: string[]) {
    await button(Ana, /^(Add a question|Añadir una pregunta)$/).click();
    await box(Ana, /^(Question|Pregunta)$/).fill(text);
    await Ana.getByRole("radio", { name: kind }).check();
    const boxes = box(Ana, new RegExp(`^${label}( .)?$`));
    for (const [place, each] of texts.entries()) await boxes.nth(place).fill(each);
  }
  const done = () => button(Ana, /^(Done|Hecho)$/).click();

  await open(Ana, "/packs/new");
  await Ana.getByLabel("Name").fill("Kinds");
  await write("Which are mammals?", "One of several", "Option", [
    "Bat",
    "Whale",
    "Shark",
    "A and B",
  ]);
  await tick(Ana, "Option D is right").check();
  await Ana.getByLabel("Seconds to answer").fill("3");
  await done();
  await expect(Ana.getByLabel("Seconds to answer")).toHaveAccessibleDescription(/5 to 600/);
  await Ana.getByLabel("Seconds to answer").fill("300");
  await done();
  await write("Which are prime?", "All that apply", "Option", ["Two", "Three", "Four", "Six"]);
  for (const letter of "AB") await tick(Ana, `Option ${letter} is right`).check();
  await done();
  await write("Smallest first", "In order", "Item", ["Ant", "Dog", "Cat", "Horse"]);
  await button(Ana, "Move item 3 up").click();
  await expect(button(Ana, "Move item 2 up")).toBeFocused();
  await expectAccessible(Ana);
  await done();

  await button(Ana, "Español").click();
  await write("¿Té o café?", "Encuesta", "Opción", ["Té", "Café"]);
  await done();
  await write("¿Patas de una araña?", "Una cifra", "Respuesta", ["8"]);
  await done();
  await write("¿Capital de Perú?", "Escrita", "Respuesta", ["Lima"]);
  await button(Ana, "Añadir otra respuesta").click();
  await Ana.keyboard.type("Ciudad de los Reyes");
  await done();
  await button(Ana, "Guardar").click();
  await Ana.waitForURL((url) => !url.pathname.endsWith("/new"));
  const pack = new URL(Ana.url()).pathname.split("/").at(-1);

  const Ben = await newPhone(PHONE);
  const players = { Ana, Ben };

  await test.step("one of several keeps its options, their places and its own time", async () => {
    await ask(pack, "MULTIPLE", players);
    await expect(options(Ben)).toHaveText(["ABat", "BWhale", "CShark", "DA and B"]);
    await expect(Ben.getByRole("timer")).toHaveText(/^[23]\d\d$/);
    await option(Ana, "Bat").tap();
    await Ben.keyboard.press("d");
    await expect(status(Ana)).toContainText("Fallaste");
    await expect(status(Ben)).toContainText("Right!");
    await expect(revealed(Ben).locator("[data-right]")).toContainText("A and B");
    await expect(revealed(Ben).getByRole("img", { name: "1 player" })).toHaveCount(2);
  });

  await test.step("all that apply gives part of the points for part of the answer", async () => {
    await ask(pack, "SELECT", players);
    await expect(Ana.getByText("Marca todas las correctas", { exact: true })).toBeVisible();
    for (const name of ["Two", "Three", "Four"]) await tick(Ana, name).tap();
    await expectAccessible(Ana);
    await button(Ana, "Enviar").tap();
    await tick(Ben, "Two").press("Space");
    await Ben.keyboard.press("Enter");
    await expect(status(Ana)).toContainText("Acierto parcial");
    await expect(revealed(Ana)).toContainText("Four Te sobró");
    await expect(status(Ben)).toContainText("Partly right");
    await expect(revealed(Ben)).toContainText("Two You got it");
    await expect(revealed(Ben)).toContainText("Three You missed it");
    await expectAccessible(Ben);
  });

  await test.step("a poll has votes and no verdict", async () => {
    await ask(pack, "POLL", players);
    await option(Ana, "Café").tap();
    await option(Ben, "Café").tap();
    await expect(status(Ana)).toHaveText("Voto contado");
    await expect(Ben.getByRole("img", { name: "2 players" })).toBeVisible();
    await button(Ben, "Result").click();
    await expect(items(Ben, "Round by round")).toContainText("Votes: Café (2) · Té (0)");
  });

  await test.step("a number", async () => {
    await ask(pack, "NUMERIC", players);
    await guess(Ana, "8");
    await guess(Ben, "800");
    await expect(status(Ana)).toContainText("¡En la diana!");
    await expect(status(Ben)).toContainText("Way off");
  });

  await test.step("items are put in order by taps, and by keys", async () => {
    await ask(pack, "ORDER", players);
    const order = ["Ant", "Cat", "Dog", "Horse"];
    for (const [place, name] of order.entries()) {
      await row(Ana, name).tap();
      await rows(Ana).nth(place).tap();
    }
    await expect(rows(Ana)).toContainText(order);
    await expectAccessible(Ana);
    await button(Ana, "Enviar").tap();

    await row(Ben, "Horse").press("Space");
    for (const key of ["ArrowDown", "ArrowUp"]) {
      for (let step = 1; step < order.length; step++) await Ben.keyboard.press(key);
    }
    await expect(Ben.getByText("Horse is in place 1 of 4.")).toBeAttached();
    await button(Ben, "Send").click();
    await expect(status(Ana)).toContainText("¡Correcto!");
    await expect(revealed(Ben).getByRole("listitem")).toContainText(order);
    await expect(revealed(Ben)).toContainText("Horse You had it in place 1");
  });

  await test.step("the host accepts another spelling of a typed answer", async () => {
    const code = await ask(pack, "TYPED", players);
    await box(Ana, "Escribe tu respuesta").fill("LIMA");
    await Ana.keyboard.press("Enter");
    await expect(box(Ben, "Type your answer")).toBeFocused();
    await Ben.keyboard.type("City of Kings\n");
    await expect(status(Ben)).toContainText("Wrong");
    await expect(button(Ben, /^Accept/)).toHaveCount(0);
    await button(Ana, "Aceptar «City of Kings»").tap();
    await expect(status(Ben)).toContainText(/Right!.*The host accepted “City of Kings”/);
    await expect(revealed(Ana)).toContainText("Aceptada por el anfitrión");
    expect((await viewOf(Ben, code)).state.standings[1].score).toBeGreaterThan(0);
  });
});

test("items are dragged by finger and by mouse, and are sent when time is nearly up", async ({
  page: Ana,
  newPhone,
}) => {
  const Ben = await newPhone(SPANISH);
  await Ana.clock.install();
  const pack = await shelve(Ana, [{ text: "Count", order: ["One", "Two", "Three", "Four"] }]);
  const code = await ask(pack, "ORDER", { Ana, Ben });
  await expect(rows(Ana)).toHaveCount(4);
  const [first, second, third, fourth] = (await viewOf(Ana, code)).state.question.options;

  const [top, bottom] = [await middleOf(rows(Ana).first()), await middleOf(rows(Ana).last())];
  await slideFinger(Ana, top, { ...top, y: top.y + 30 }, bottom);
  await expect(rows(Ana)).toContainText([second, third, fourth, first].map(({ text }) => text));
  await rows(Ana).nth(2).dragTo(rows(Ana).first());
  const dragged = [fourth, second, third, first];
  await expect(rows(Ana)).toContainText(dragged.map(({ text }) => text));
  await expect(Ana.getByRole("button", { pressed: true }), "a drag is no tap").toHaveCount(0);

  await Ana.clock.fastForward(60_000);
  await expect(button(Ana, "Locked in")).toBeVisible();
  await expect
    .poll(async () => (await viewOf(Ana, code)).state.answer)
    .toEqual({ optionIds: dragged.map(({ id }) => id) });
});

test("formula code is loaded only once there is a formula to show", async ({
  page: Ana,
  newPhone,
}) => {
  const Ben = await newPhone(PHONE);
  const plain = await shelve(Ana, [
    { text: "Is `x` $5 or $10?", options: ["$5", "$10"], correct: [0] },
  ]);
  const pack = await shelve(Ana, [
    { text: "Halve $x^2$", options: ["$\\frac{x^2}{2}$", "$x$", "$2x$"], correct: [0] },
    { text: "Halve 1", accepted: ["$\\frac{1}{2}$"] },
  ]);
  const scripts = new Set<string>();
  Ana.on("request", (request) => request.resourceType() === "script" && scripts.add(request.url()));
  async function hasFormulaCode() {
    const read = async (url: string) => (await Ana.request.get(url)).text();
    return (await Promise.all([...scripts].map(read))).some((code) => code.includes("mfrac"));
  }

  await ask(plain, "BINARY", { Ana, Ben });
  await expect(question(Ana)).toHaveText("Is x $5 or $10?");
  await expect(question(Ana).locator("code")).toHaveText("x");
  for (const phone of [Ana, Ben]) await options(phone).first().tap();
  await button(Ana, "Result").click();
  await expect(items(Ana, "Round by round")).toContainText("Answer: $5");
  expect(await hasFormulaCode()).toBe(false);

  await ask(pack, "MULTIPLE", { Ana, Ben });
  await expect(question(Ana).locator("math msup")).toBeVisible();
  await expect(button(Ana, /^[A-C]: \(x²\)\/2$/).locator("math mfrac")).toBeVisible();
  expect(await hasFormulaCode()).toBe(true);

  await ask(pack, "TYPED", { Ana, Ben });
  for (const phone of [Ana, Ben]) {
    await box(phone, "Type your answer").fill("1/2");
    await phone.keyboard.press("Enter");
  }
  await expect(status(Ana)).toContainText("Right!");
  const fraction = revealed(Ana).locator("mfrac");
  const size = await fraction.evaluate((element) => getComputedStyle(element).fontSize);
  await expect(fraction.locator("mn").first()).toHaveCSS("font-size", size);
});
