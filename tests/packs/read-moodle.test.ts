import fc from "fast-check";
import { expect, test } from "vitest";
import { readPack } from "@/lib/questions/packs/read";
import { choice, choices, escapeXml, PNG, read, remark, saving, whole } from "./files";

const text = (html) => `<text><![CDATA[${html}]]></text>`;
const answer = (fraction, html, more = "") =>
  `<answer fraction="${fraction}">${text(html)}${more}</answer>`;
const question = (type, stem, rest, files = "") =>
  `<question type="${type}"><name><text>Name</text></name><questiontext format="html">${text(stem)}${files}</questiontext>${rest}</question>`;
const quiz = (...questions) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.join("\n")}\n</quiz>`;
const YES_NO = answer(100, "Yes") + answer(0, "No");
const asking = (stem, files?) => quiz(question("multichoice", stem, YES_NO, files));

test("Moodle XML reads the same in CDATA or escaped, however it is saved", () => {
  fc.assert(
    fc.property(choices, fc.boolean(), saving, (questions, isEscaped, save) => {
      const html = (words) => `<p dir="ltr">${escapeXml(words)}<br></p>`;
      const write = ({ text, options, correct }) =>
        question(
          "multichoice",
          html(text),
          options.map((each, at) => answer(at === correct[0] ? 100 : -25, html(each))).join("\n"),
        );
      const file = quiz(...questions.map(write));
      const escaped = file.replace(/<!\[CDATA\[(.*?)\]\]>/g, (_, inner) => escapeXml(inner));
      const reply = read(save(isEscaped ? escaped : file));
      expect(reply).toMatchObject({ format: "moodle", problems: [], notes: [] });
      expect(reply.questions).toEqual(questions);
    }),
  );
});

const unit = (name, multiplier) =>
  `<unit><multiplier>${multiplier}</multiplier><unit_name>${name}</unit_name></unit>`;

test.each([
  [
    "multichoice",
    `<single>false</single>${answer(50, "2")}${answer(-100, "4")}${answer(50, "5")}`,
    { options: ["2", "4", "5"], correct: [0, 2], all: true },
  ],
  [
    "multichoice",
    answer(100, "<br>") + answer(0, "<p>"),
    { options: ["<br>", "<p>"], correct: [0] },
  ],
  [
    "truefalse",
    answer(0, "true") + answer(100, "false"),
    { options: ["True", "False"], correct: [1] },
  ],
  [
    "truefalse",
    answer(0, "Vrai") + answer(100, "Faux"),
    { options: ["True", "False"], correct: [1] },
  ],
  [
    "shortanswer",
    answer(100, "a<b") + answer(100, "2\\*3") + answer(0, "*"),
    { accepted: ["a<b", "2*3"] },
  ],
  [
    "numerical",
    `${answer(100, "42.195", "<tolerance>0.5</tolerance>")}${answer(0, "*")}<units>${unit("km", 1)}${unit("m", 1000)}</units>`,
    { value: 42.195, margin: 0.5, unit: "km" },
  ],
  [
    "ordering",
    answer(1, "Egg") + answer(2, "Chick") + answer(3, "Hen"),
    { order: ["Egg", "Chick", "Hen"] },
  ],
  [
    "multichoice",
    `<generalfeedback>${text("<p>So.</p>")}</generalfeedback>${YES_NO}`,
    { options: ["Yes", "No"], correct: [0], explanation: "So." },
  ],
])("%s: %s", (type, rest, fields) => {
  const { questions, problems, notes } = read(quiz(question(type, "Which?", rest)));
  expect([questions, problems, notes]).toEqual([[{ text: "Which?", ...fields }], [], []]);
});

test.each([
  ["<p>One\n two</p><p>&nbsp;</p><div>three<br/>four</div>", "One two\nthree\nfour"],
  ["H<sub>2</sub>O and 10<sup><b>-3</b></sup>, e<sup>iy</sup>", "H₂O and 10⁻³, e^(iy)"],
  ['<ol type="I"><li><p>x</p><li>y</ol><ul><li>z</li></ul>', "I. x\nII. y\n• z"],
  [
    "<table><tr><th>x</th><th>y</th></tr><tr><td>1</td><td><p>2</p></td></tr></table>",
    "x | y\n1 | 2",
  ],
  ["Is <code>a &lt; b </code>true?", "Is `a < b` true?"],
  [
    "See:<pre><code>if x:\n    f('\\(a\\)')\n\ng()</code></pre>",
    "See:\n```\nif x:\n    f('\\(a\\)')\n\ng()\n```",
  ],
  ["<code>if x:<br>&nbsp; y</code>", "```\nif x:\n  y\n```"],
  ["\\( x^2 \\), \\[y\\] or $$z$$", "$x^2$, $$y$$ or $$z$$"],
  ["5 cm\\(^2\\)", "5 cm\u200a$^2$"],
  [
    "<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>",
    "$\\frac{1}{{x}^{2}}$",
  ],
  ["A List<String> if 1 < 2", "A List<String> if 1 < 2"],
  ["<style>p {}</style><!-- note --><script>go()</script><o:p>Hi</o:p>", "Hi"],
])("the HTML %j becomes text", (html, expected) => {
  expect(whole(asking(html))[0].text).toBe(expected);
});

test("a text that is not HTML stays as it is written", () => {
  for (const format of ["plain_text", "markdown"])
    expect(whole(asking("<b> &lt;\n  x").replace("html", format))[0].text).toBe("<b> &lt;\n  x");
});

test("a category lasts until the next, and Moodle's own names are none", () => {
  const category = (path) =>
    `<question type="category"><category><text>${path}</text></category></question>`;
  const one = question("multichoice", "Which?", YES_NO);
  const file = quiz(
    category("$course$/top/Rivers"),
    one,
    one,
    category("$course$/top/Default for X"),
    one,
  );
  expect(read(file)).toMatchObject({ lines: [4, 5, 7] });
  expect(whole(file).map((each) => each.category)).toEqual(["Rivers", "Rivers", undefined]);
});

const FILE = `<file name="mapa é+1.png" path="/" encoding="base64">${PNG.split(",")[1].replace(/.{20}/g, "$&\n")}</file>`;
const IMAGE = '<img src="@@PLUGINFILE@@/mapa%20%C3%A9+1.png?time=1" alt="A map">';

test.each([
  [`Where? ${IMAGE}`, PNG, []],
  [`<img src="${PNG}" alt="A map">Where?`, PNG, []],
  [`Where? ${IMAGE}${IMAGE}`, PNG, [remark(3, "more-pictures")]],
  [
    'Where? <img src="https://a.test/x.png">',
    undefined,
    [remark(3, "outside-picture", "https://a.test/x.png")],
  ],
  [
    'Where? <img src="@@PLUGINFILE@@/lost.png">',
    undefined,
    [remark(3, "outside-picture", "lost.png")],
  ],
  [
    `Where? <img src="data:image/png;base64,${btoa("<svg>a drawing</svg>")}">`,
    undefined,
    [remark(3, "picture-type")],
  ],
  ["Where? <audio><source src='x.mp3'>x.mp3</audio>", undefined, [remark(3, "picture")]],
])("a picture is kept if it is in the file, and otherwise noted: %#", (stem, url, notes) => {
  const reply = read(asking(stem, FILE));
  const picture = url && { url, alt: "A map" };
  expect([reply.questions, reply.notes]).toEqual([
    [{ ...choice("Where?", ["Yes", "No"], 0), picture }],
    notes,
  ]);
});

test("a short answer's wildcards and capitals are noted", () => {
  const reply = read(
    quiz(question("shortanswer", "Salt?", `<usecase>1</usecase>${answer(100, "*NaCl*")}`)),
  );
  expect(reply.questions).toEqual([{ text: "Salt?", accepted: ["NaCl"], exact: true }]);
  expect(reply.notes).toEqual([remark(3, "letter-case"), remark(3, "wildcard")]);
});

test.each([
  [question("essay", "Bad?", ""), "essay"],
  [question("matching", "Bad?", ""), "matching"],
  [question("ddwtos", "Bad?", ""), "moodle-type", "ddwtos"],
  [question("multichoice", "Bad?", answer(0, "x") + answer(0, "y")), "no-answer"],
  [question("multichoice", "Bad?", answer(100, IMAGE) + answer(0, IMAGE)), "picture-options"],
  [question("numerical", "Bad?", answer(100, "{x}")), "bad-number", "{x}"],
  [question("multichoice", "Bad?", YES_NO + YES_NO.replace("</answer>", "")), "bad-xml"],
  [question("multichoice", "Bad?", YES_NO).replace("</question>", ""), "bad-xml"],
])("%s is told, and the rest are read", (bad, cause, value?) => {
  const good = question("multichoice", "Good?", YES_NO);
  expect(read(quiz(good, bad, good))).toMatchObject({
    lines: [3, 5],
    problems: [{ ...remark(4, cause, value), before: 1, draft: { text: "Bad?" } }],
  });
});

test("a file cut short anywhere keeps its whole questions, and says that it is not whole", () => {
  const file = quiz(...Array(2).fill(question("multichoice", "Which?", YES_NO)));
  for (let end = 50; end < file.length - "/quiz>".length; end++) {
    const cut = file.slice(0, end);
    const { questions, problems } = read(cut);
    expect(questions, cut).toHaveLength(cut.split(/<\/question>/).length - 1);
    expect(problems, cut).not.toEqual([]);
  }
});

test("an entity that the file declares is neither expanded nor fetched", () => {
  const declared = '<!DOCTYPE quiz [<!ENTITY a "ha"><!ENTITY b SYSTEM "notes.txt">]><quiz>';
  const file = asking("X").replace("<quiz>", declared).replace("<![CDATA[X]]>", "&a; &b;");
  expect(whole(file)[0].text).toBe("&a; &b;");
});

test("tags nested past the limit are refused", () => {
  for (const file of [asking("<b>".repeat(201)), quiz("<a>".repeat(200))])
    expect(readPack(Buffer.from(file), "en").detail).toContain("200 tags");
});
