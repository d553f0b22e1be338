import { readFile } from "node:fs/promises";
import { button, open, post } from "./support/app";
import { expect, test } from "./support/test";
import { options, PHONE, SPANISH } from "./support/versus";

test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, reducedMotion: "reduce" });

/** The first option is the right one. Short texts keep each get-ready short. */
const QUESTIONS = [
  { text: "Longest?", options: ["Nile", "Ebro", "Po"], correct: [0] },
  { text: "In Spain?", options: ["Miño", "Seine", 'Rhine, or "Rhein"'], correct: [0] },
  { text: "In Egypt?", options: ["Cairo", "Lima", "Oslo"], correct: [0] },
];
const SIMULATED = 25;

/** Pupils who have no screen. One of them has the name of a pupil on a phone. */
async function simulatedPupils(request, code: string) {
  async function call(path: string, token?: string, data?: object) {
    const headers = { cookie: "", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await request.fetch(`/api/${path}`, {
      method: data ? "POST" : "GET",
      headers,
      data,
    });
    expect(response.status(), await response.text()).toBe(200);
    return response.json();
  }
  const pupils = [];
  for (let number = 0; number < SIMULATED; number++) {
    const name = number === 0 ? "Ana" : `Pupil ${number}`;
    const { token } = await call("room/join", undefined, { code, name });
    pupils.push({
      name: number === 0 ? "Ana 2" : name,
      async choose(text: string) {
        const { view } = await call(`room/state?code=${code}`, token);
        const optionId = view.state.question.options.find((each) => each.text === text).id;
        await call("room/act", token, { code, action: { type: "answer", optionId } });
      },
    });
  }
  return pupils;
}

async function joinOnPhone(page, code: string, name: string) {
  await open(page, `/r/${code}`);
  await page.getByLabel(/^(Your name|Tu nombre)/).fill(name);
  await button(page, /^(Join|Entrar)$/).click();
  await expect(button(page, /^(Join|Entrar)$/)).toBeHidden();
  return { name, choose: (text: string) => options(page).filter({ hasText: text }).click() };
}

function lineOf(cells: (string | number)[]): string {
  const quoted = (text: string) => text && `"${text.replaceAll('"', '""')}"`;
  return cells.map((cell) => (typeof cell === "string" ? quoted(cell) : cell)).join(",");
}

test("a lesson's spreadsheet has just what its pupils answered", async ({
  page: projector,
  newPhone,
  request,
}) => {
  /** Waits until the main button does that, and presses the key of a clicker. */
  async function goOn(label: string) {
    await expect(button(projector, label)).toHaveAttribute("aria-disabled", "false");
    await projector.keyboard.press("PageDown");
  }
  const questionOpens = () => expect(button(projector, "Close the question")).toBeVisible();
  const rail = projector.getByRole("complementary");

  /** By name, and then by question. Null is a question that was asked and not answered. */
  const answered = new Map<string, (string | null)[]>();
  async function answer(round: number, pupils) {
    await Promise.all(
      pupils.map((pupil, place) => {
        const text = QUESTIONS[round].options[(place + round) % 3];
        note(pupil, round, text);
        return pupil.choose(text);
      }),
    );
  }
  function note({ name }, round: number, text: string | null) {
    answered.set(name, Object.assign(answered.get(name) ?? [], { [round]: text }));
  }

  await post(projector, "guest", {});
  const { pack } = await post(projector, "packs", { name: "Rivers", questions: QUESTIONS });
  await open(projector, `/p/${pack.link}`);
  await projector.getByText("Lesson settings").click();
  await projector.getByLabel("Time to answer").selectOption({ label: "No timer" });
  await projector.getByRole("switch", { name: "Points for accuracy alone" }).click();
  await button(projector, "Present").click();
  await expect(projector.getByText("Names appear here as people join")).toBeVisible();
  const code = new URL(projector.url()).pathname.slice(-5);

  const [phone, latePhone] = [await newPhone(PHONE), await newPhone(SPANISH)];
  const ana = await joinOnPhone(phone, code, "Ana");
  const simulated = await simulatedPupils(request, code);
  await expect(projector.getByText(`${SIMULATED + 1} players`)).toBeVisible();
  await goOn("Start");

  // Íñigo comes during the first question, which does not wait for him.
  await questionOpens();
  const inigo = await joinOnPhone(latePhone, code, "Íñigo");
  await answer(0, [ana, ...simulated]);
  await goOn("Show the top five");
  await goOn("Next question");

  // The projector is reloaded in mid-question, and then closes it with one answer missing.
  const [silent, ...others] = simulated;
  await questionOpens();
  await answer(1, [inigo, ana, ...others]);
  note(silent, 1, null);
  await expect(latePhone.getByText("Respuesta enviada.")).toBeVisible();
  await projector.reload();
  await expect(rail).toContainText(`${SIMULATED + 1} of ${SIMULATED + 2} answered`);
  await goOn("Close the question");
  await goOn("Show the top five");
  await goOn("Next question");

  await questionOpens();
  await answer(2, [...simulated, inigo, ana]);
  await goOn("Finish");
  await expect(projector.getByRole("list", { name: "Podium" })).toBeVisible();
  await expect(phone.getByRole("link", { name: "Review your answers" })).toBeVisible();
  await expect(latePhone.getByRole("link", { name: "Repasar tus respuestas" })).toBeVisible();

  await projector.getByRole("link", { name: "See the report" }).click();
  const downloaded = projector.waitForEvent("download");
  await projector.getByRole("button", { name: /CSV/ }).click();
  const sheet = await readFile(await (await downloaded).path(), "utf8");
  const [headings, ...rows] = sheet.trim().split("\r\n");

  expect(headings).toBe(
    lineOf([
      ...["Name", "Score", "Right", "Asked"],
      ...QUESTIONS.flatMap(({ text }, round) => [`${round + 1}. ${text}`, `Mark ${round + 1}`]),
    ]),
  );
  const expected = [...answered].map(([name, given]) => {
    const marks = QUESTIONS.map(({ options: [right] }, round) =>
      round in given ? Number(given[round] === right) : "",
    );
    const [right, asked] = [marks.filter(Boolean), marks.filter((mark) => mark !== "")];
    const cells = marks.flatMap((mark, round) => [given[round] ?? "", mark]);
    return lineOf([name, 1000 * right.length, right.length, asked.length, ...cells]);
  });
  expect(rows).toHaveLength(SIMULATED + 2);
  expect(rows.toSorted()).toEqual(expected.toSorted());
});
