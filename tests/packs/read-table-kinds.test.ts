import { expect, test } from "vitest";
import { choice, confirmed, read, remark, rightOnes, ways, whole, workbook } from "./files";

const TYPED = "Question,Type,A,B,C,Answer\n";
const ITEMS = ["Ebro", "Tajo", "Miño"];
const RIVER = choice("Which river?", ITEMS, 1);
const typed = (text, ...accepted) => ({ text, accepted });

test.each([
  [
    "Multiple Choice|Quiz|ABCD|Opción múltiple",
    "Ebro,Tajo,Miño,2",
    { options: ITEMS, correct: [1] },
  ],
  [
    "Checkbox|Multi-select|CHECK|Respuesta múltiple|Casillas",
    'Ebro,Tajo,Miño,"1,3"',
    { options: ITEMS, correct: [0, 2], all: true },
  ],
  ["Checkbox", "*Ebro,Tajo,*Miño,", { options: ITEMS, correct: [0, 2], all: true }],
  ["Poll|VOTING|Encuesta", "Ebro,Tajo,Miño,", { options: ITEMS, poll: true }],
  ["Puzzle|ORDER|Reorder|Ordenar", "Ebro,Tajo,Miño,", { order: ITEMS }],
  ["Order", "Tajo,Miño,Ebro,3-1-2", { order: ITEMS }],
  ["Order", "Tajo,Miño,Ebro,CAB", { order: ITEMS }],
  ["Order", "Tajo,Miño,Ebro,Ebro > Tajo > Miño", { order: ITEMS }],
  ["Order", ",,,Ebro → Tajo → Miño", { order: ITEMS }],
  ["Fill-in-the-Blank|Type answer|TEXT|Respuesta corta", "Ebro,Tajo,Miño,", { accepted: ITEMS }],
  ["Text input|Open-Ended|Escrita", ",,,Ebro|Tajo|Miño", { accepted: ITEMS }],
  ["Typing", "Ebro,Tajo,,1", { accepted: ["Ebro"] }],
  ["Short answer", ",,,007", { accepted: ["007"] }],
  ["Typed exactly|Escrita exacta", ",,,él", { accepted: ["él"], exact: true }],
  ["Slider|RANGE|Numérica", ",,,930 km", { value: 930, unit: "km" }],
  ["True or false|V/F|boolean", ",,,V", { options: ["Verdadero", "Falso"], correct: [0] }],
])("the type %s reads %s", (words, cells, question) => {
  const rows = words.split("|").map((word) => `Rivers,${word},${cells}`);
  const reply = read(TYPED + rows.join("\n"));
  expect(reply).toMatchObject({ problems: [], notes: [] });
  expect(reply.questions).toEqual(rows.map(() => ({ text: "Rivers", ...question })));
});

test.each([
  ["Draw,,,,", "unplayable-type", "Draw"],
  ["Open-Ended,,,,", "essay"],
  ["Order,x,y,z,1-2", "not-an-order", "1-2"],
  ["Order,3,1,2,1>2>3", "unsure-answer", "1>2>3"],
  ["True/False,,,,maybe", "not-a-truth", "maybe"],
  ["Number,,,,many", "written-answer", "many"],
  ["Multiple Choice,,,,Ebro", "few-options"],
])("the row %s is a problem", (cells, cause, value?) => {
  expect(read(`${TYPED}Rivers,${cells}`).problems).toMatchObject([remark(2, cause, value)]);
});

test("a type that is not known is noted, and a column of topics is no column of types", () => {
  const row = (type) => `Which river?,${type},Ebro,Tajo,Miño,2\n`;
  expect(read(TYPED + row("Quiz") + row("Hotspot"))).toMatchObject({
    questions: [RIVER, RIVER],
    notes: [remark(3, "unknown-type", "Hotspot")],
  });
  expect(read(TYPED + row("Geography")).notes).toEqual([remark(1, "unused-columns", "Type")]);
});

test("Wayground's template is read from under its row of instructions", () => {
  const reply =
    read(`Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation
"Text of the question\n\n(required)",Which type,First,Second,Third,The right one,How long,A link,Why
Which river?,Multiple Choice,Ebro,Tajo,Miño,2,45,https://example.com/tajo.png,It is the longest.
,Multiple Choice,,,,,30,,`);
  expect(reply).toMatchObject({
    problems: [],
    notes: [remark(5, "outside-picture", "https://example.com/tajo.png")],
  });
  expect(reply.questions).toEqual([{ ...RIVER, seconds: 45, explanation: "It is the longest." }]);
});

test.each([",,", ""])("Blooket's “typing”, in a column with no name, is a type (%j)", (end) => {
  const file = `Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)${end}
1,Days in a week?,5,7,20,2${end}
2,6 times 7?,42,,20,,,typing
3,Capital of Peru?,Lima,,20,,,typing`;
  expect(whole(file)).toEqual(
    [
      choice("Days in a week?", ["5", "7"], 1),
      { text: "6 times 7?", value: 42, margin: 0 },
      typed("Capital of Peru?", "Lima"),
    ].map((question) => ({ ...question, seconds: 20 })),
  );
});

test.each([
  ["Time", "20", 20],
  ["Tiempo (s)", "20 seg", 20],
  ["Time limit", "1:30", 90],
  ["Duración", "2 min", 120],
  ["Time (minutes)", "1.5", 90],
  ["Seconds", "0", undefined],
])("under %s, %s is %s seconds", (name, time, seconds) => {
  const reply = read(`Question,Answer,${name}\nLegs?,8,${time}`);
  expect([reply.questions, reply.notes]).toEqual([[{ text: "Legs?", value: 8, seconds }], []]);
});

test("a time that is not understood is noted", () => {
  expect(read("Question,Answer,Time\nLegs?,8,short")).toMatchObject({
    questions: [{ text: "Legs?", value: 8 }],
    notes: [remark(2, "unread-time", "short")],
  });
});

test.each([
  ["Lima", ["Lima"]],
  ["colour|color", ["colour", "color"]],
  ["colour; color", ["colour", "color"]],
  ["USA / United States", ["USA", "United States"]],
  ...["km/h", "1 / 2", "|x|", "for(;;)", "Paris, France"].map((text) => [text, [text]]),
])("with no options, the answer %s is typed", (answer, accepted) => {
  expect(whole(`Question,Answer\nWhich?,"${answer}"`)).toEqual([typed("Which?", ...accepted)]);
});

test("a column of other spellings adds to the answer, and a worked solution does not", () => {
  expect(whole("Question,Answer,Alternative answers\nHue?,colour,color")).toEqual([
    typed("Hue?", "colour", "color"),
  ]);
  expect(confirmed("Question,Answer,Solution\n2 + 2?,4,Count on two").questions).toEqual([
    { text: "2 + 2?", value: 4, explanation: "Count on two" },
  ]);
});

test("among words, F is not false; and among options, a lone letter is asked about", () => {
  expect(rightOnes(whole("Question,Answer\nFluorine?,F\nGold?,Au\nLead?,Pb"))).toEqual([
    "F",
    "Au",
    "Pb",
  ]);
  for (const file of ["Question,A,B,Answer\nWhich?,,,B\nOr?,x,y,A", "Question,Answer\nWhich?,B"]) {
    const { problems } = read(file);
    expect(problems).toMatchObject([remark(2, "lone-letter", "B")]);
    expect(ways(problems[0])).toEqual([["typed", "B"]]);
  }
});

const CARDS = [typed("perro", "dog"), typed("cuatro", "4"), typed("sí, claro", "yes")];

test("two bare columns are cards to confirm, and a header of cards settles them", () => {
  const rows = "perro\tdog\ncuatro\t4\nsí, claro\tyes";
  expect(confirmed(`${rows}\ngato\tcat\nsol\tsun`).questions.slice(0, 3)).toEqual(CARDS);
  for (const header of ["Term\tDefinition", "Front\tBack", "Término\tDefinición"])
    expect(whole(`${header}\n${rows}`)).toEqual(CARDS);
  expect(whole("Back,Tags,Front\ndog,pets,perro")).toEqual([CARDS[0]]);
  expect(confirmed("up,down\nfront,back\nin,out").questions).toHaveLength(3);
});

test("a definition that is too long to type is asked, and its term typed", () => {
  const definition = "How a plant makes its food from light. ".repeat(3).trim();
  const row = `photosynthesis\t${definition}`;
  for (const file of [row, `Term\tDefinition\n${row}`])
    expect(confirmed(file).questions).toEqual([typed(definition, "photosynthesis")]);
});

test("Anki's settings say how its cards are written", () => {
  const file = `#separator:Semicolon
#html:true
#guid column:1
#deck column:2
#tags column:5
a1;Class::Sums;<b>1 &lt; 2</b><br>True?;yes[sound:yes.mp3];easy
a2;Class::Maps;"<img src=""peru.png"">Capital?";Lima;
a3;Class::Maps;The {{c1::Ebro::river}} is long.;See the map;
a4;Class::Maps;{{c1::Po}} and {{c2::Nile}};;`;
  const reply = read(file);
  expect(reply.questions).toEqual([
    { ...typed("1 < 2\nTrue?", "yes"), category: "Sums" },
    { ...typed("Capital?", "Lima"), category: "Maps" },
    { ...typed("The _____ is long.", "Ebro"), category: "Maps" },
  ]);
  expect(reply).toMatchObject({ lines: [6, 7, 8], problems: [remark(9, "gaps")] });
  expect(reply.notes).toEqual(
    expect.arrayContaining([remark(6, "picture"), remark(7, "outside-picture", "peru.png")]),
  );
  expect(whole("#separator:tab\n#html:false\n<b>&lt;</b>\tbold")).toEqual([
    typed("<b>&lt;</b>", "bold"),
  ]);
});

test.each([",", ";", "\t"])("entities stay as they were written, between %j", (separator) => {
  const options = ["&lt;", "&gt;", "&nbsp;", "<br>"];
  const rows = [
    ["Question", "A", "B", "C", "D", "Correct"],
    ["Which is &amp;?", ...options, "C"],
  ];
  for (const file of [rows.map((cells) => cells.join(separator)).join("\n"), workbook({ rows })])
    expect(whole(file)).toEqual([choice("Which is &amp;?", options, 2)]);
});

const TWO = [RIVER, choice("Which peak?", ["Teide", "Po"], 0)];
const PEAK = "Which peak?,Teide,Po,";

test.each([
  [
    "the question repeated",
    "Question,Option,Correct\nWhich river?,Ebro,0\nWhich river?,Tajo,1\nWhich river?,Miño,0\nWhich peak?,Teide,1\nWhich peak?,Po,0",
  ],
  [
    "ticks that a program wrote as decimals",
    "Question,Option,Correct\nWhich river?,Ebro,0.0\n,Tajo,1.0\n,Miño,0.0\nWhich peak?,Teide,1.0\n,Po,0.0",
  ],
  [
    "the question once",
    "Pregunta,Respuesta,Correcta\nWhich river?,Ebro,\n,Tajo,x\n,Miño,\nWhich peak?,Teide,x\n,Po,",
  ],
  [
    "the question on a row of its own",
    "question,answer,is_correct\nWhich river?,,\n,Ebro,false\n,Tajo,true\n,Miño,false\n\nWhich peak?,,\n,Teide,true\n,Po,false",
  ],
  [
    "a letter for the answer",
    "Question,Options,Answer\nWhich river?,Ebro,B\n,Tajo,\n,Miño,\nWhich peak?,Teide,A\n,Po,",
  ],
])("one option to a row, with %s", (_, file) => {
  expect(whole(file)).toEqual(TWO);
});

test.each([
  [
    "no header",
    "Which river?,Ebro,0\nWhich river?,Tajo,1\nWhich river?,Miño,0\nWhich peak?,Teide,1\nWhich peak?,Po,0",
  ],
  ["stars", "Question,Answer\nWhich river?,Ebro\n,*Tajo\n,Miño\nWhich peak?,*Teide\n,Po"],
])("one option to a row, with %s, is a guess to confirm", (_, file) => {
  expect(confirmed(file).questions).toEqual(TWO);
});

test.each([
  ["in the question's cell", 'Question,Answer\n"1. Which river?\na) Ebro\nb) Tajo\nc) Miño",B'],
  ["on the question's line", "Question,Answer\nWhich river? A. Ebro B. Tajo C. Miño,Tajo"],
  ["lettered in one cell", "Question,Options,Answer\nWhich river?,a) Ebro b) Tajo c) Miño,b"],
  ["lettered in their columns", "Question,A,B,C,Correct\nWhich river?,A) Ebro,B) Tajo,C) Miño,B"],
  [
    "under names with full-width signs",
    "Question,A,B,C,Correct answer（s）\nWhich river?,Ebro,Tajo,Miño,2",
  ],
  [
    "before an answer key's column",
    "Question,A,B,C,Correct Answer Key\nWhich river?,Ebro,Tajo,Miño,2",
  ],
])("options %s", (_, file) => {
  expect(whole(file)).toEqual([RIVER]);
});

test("a list of options is split as the rest of its column is", () => {
  const file = 'question,options,answer\nLoop?,"while;if",if\nAdd?,"+;-;*;||",+\nOr?,"a|b;a&b",a|b';
  expect(whole(file).map(({ options }) => options)).toEqual([
    ["while", "if"],
    ["+", "-", "*", "||"],
    ["a|b", "a&b"],
  ]);
});

const UNANSWERED = `Question,A,B,C\nWhich river?,Ebro,Tajo,Miño\n${PEAK}\n`;

test.each([
  "\nAnswer key\n1,B\n2,A",
  "Soluciones:\n2. a\n1. b",
  "Question,Answer\n1,Tajo\n2,Teide",
  "Answers: 1-B, 2-A",
  "1,B\n2,A",
  "Key\n1,B\n2,A\nTotal,2",
])("the key %j at the end of a table gives its answers", (key) => {
  expect(read(UNANSWERED + key)).toMatchObject({ questions: TWO, problems: [], notes: [] });
});

test("a key on a sheet of its own goes by the questions' numbers, even if it is hidden", () => {
  const Quiz = [
    ["No.", "Question", "A", "B", "C"],
    [8, "Which river?", ...ITEMS],
    [7, "Which peak?", "Teide", "Po"],
  ];
  const key = [
    ["Question", "Answer"],
    [7, "A"],
    [8, "B"],
  ];
  for (const name of ["Key", ".Sheet2"]) {
    const reply = read(workbook({ Quiz, [name]: key }));
    expect(reply).toMatchObject({ questions: TWO, problems: [] });
    expect(reply.notes).toEqual([
      { line: 1, message: `Sheet “${name}”: ${remark(1, "key-sheet").message}` },
    ]);
  }
});

test("a key that no sheet needs is not read as questions", () => {
  const Quiz = [
    ["Question", "Answer"],
    ["Legs?", 8],
  ];
  const reply = read(
    workbook({
      Quiz,
      Key: [
        ["Question", "Answer"],
        [1, 8],
      ],
    }),
  );
  expect(reply).toMatchObject({ questions: [{ text: "Legs?" }], tables: [{}, { chosen: false }] });
});

test("a key that does not match the questions answers none of them by counting", () => {
  const reply = read(`${UNANSWERED}Answers\n1,B\n2,A\n3,A`);
  expect(reply.questions).toEqual([]);
  expect(reply.notes).toEqual([1, 2, 3].map((n) => remark(n + 4, "unmatched-key", `${n}`)));
});

test.each(["Total,25", "TOTAL:,", "Total de puntos,10,", ",Total,10"])(
  "the row %s is not a question",
  (row) => {
    expect(read(`Question,Answer,Unit\nTotal of 2 and 3,5\n${row}`)).toMatchObject({
      questions: [{ value: 5 }],
      problems: [],
      notes: [remark(3, "total-row")],
    });
  },
);

test("a row that was not read comes back with what it does say", () => {
  const { problems } = read("Question,A,B,C,Correct,Topic,Time\nWhich river?,Ebro,,Miño,Z,Maps,20");
  expect(problems[0].draft).toEqual({
    ...choice("Which river?", ["Ebro", "Miño"]),
    category: "Maps",
    seconds: 20,
  });
});
