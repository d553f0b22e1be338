import { expect, test } from "vitest";
import { read, remark, workbook } from "./files";

const GIF = Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64");
const url = `data:image/gif;base64,${GIF.toString("base64")}`;
const HEADER = ["Question", "Image", "A", "B", "Correct"];
const row = (picture = null) => ["Which flag?", picture, "Peru", "Chad", "A"];
const UNITS_A_POINT = 12_700;

const relations = (...targets) =>
  `<Relationships>${targets.map((each, id) => `<Relationship Id="p${id}" ${each}/>`).join("")}</Relationships>`;

/** A workbook with pictures that float over its rows, which are 15 points high. */
function floating(rows, ...pictures) {
  const anchors = pictures.map(
    ({ line, column = 1, down = 0, file = 0, alt = "" }) =>
      `<xdr:oneCellAnchor><xdr:from><xdr:col>${column}</xdr:col><xdr:row>${line - 1}</xdr:row>
      <xdr:rowOff>${down * UNITS_A_POINT}</xdr:rowOff></xdr:from><xdr:ext cx="9" cy="${14 * UNITS_A_POINT}"/>
      <xdr:pic><xdr:cNvPr descr="${alt}"/><a:blip r:embed="p${file}"/></xdr:pic></xdr:oneCellAnchor>`,
  );
  const parts = {
    "xl/worksheets/_rels/sheet0.xml.rels": relations('Type="a/drawing" Target="../drawings/d.xml"'),
    "xl/drawings/d.xml": `<xdr:wsDr>${anchors.join("")}</xdr:wsDr>`,
    "xl/drawings/_rels/d.xml.rels": relations(
      'Target="../media/Flag.gif"',
      'Target="/xl/media/chart.emf"',
      'Target="https://example.com/a.png" TargetMode="External"',
    ),
    "xl/media/Flag.gif": GIF,
    "xl/media/chart.emf": Buffer.alloc(40, 1),
  };
  return read(workbook({ rows }, { parts }));
}

const picturesOf = ({ questions }) => questions.map(({ picture }) => picture);

test("a picture belongs to the row that it mostly lies on, and a logo to none", () => {
  const reply = floating(
    [["Flags"], HEADER, row(), row(), row()],
    { line: 1 },
    { line: 3, down: 3, alt: "Red &amp; white" },
    { line: 4, down: 13, alt: "flag.gif" },
  );
  expect(picturesOf(reply)).toEqual([{ url, alt: "Red & white" }, undefined, { url, alt: "" }]);
  expect(reply).toMatchObject({ name: "Flags", problems: [], notes: [] });
});

test("a column of descriptions describes each row's picture", () => {
  const rows = [
    [...HEADER, "Alt text"],
    [...row(), "Three stripes"],
  ];
  expect(picturesOf(floating(rows, { line: 2 }))).toEqual([{ url, alt: "Three stripes" }]);
});

test.each([
  [{ line: 2, column: 2 }, remark(2, "picture-on-answer")],
  [{ line: 2, file: 1 }, remark(2, "picture-type")],
  [{ line: 2, file: 2 }, remark(2, "outside-picture", "https://example.com/a.png")],
  [{ line: 5 }, remark(5, "stray-picture")],
])("a picture that cannot be the question's is noted: %j", (picture, note) => {
  const reply = floating([HEADER, row()], picture);
  expect([picturesOf(reply), reply.notes]).toEqual([[undefined], [note]]);
});

test("a picture that Excel has placed in a cell is read, with its description", () => {
  const parts = {
    "xl/metadata.xml": `<metadata><futureMetadata><bk><x:rvb i="1"/></bk></futureMetadata>
      <cellMetadata><bk><rc t="2" v="5"/></bk></cellMetadata>
      <valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>`,
    "xl/richData/rdrichvaluestructure.xml": `<rvStructures><s><k n="errorType"/></s>
      <s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/><k n="Text"/></s></rvStructures>`,
    "xl/richData/rdrichvalue.xml":
      '<rvData><rv s="0"><v>0</v></rv><rv s="1"><v>0</v><v>5</v><v>Stripes</v></rv></rvData>',
    "xl/richData/richValueRel.xml": '<richValueRels><rel r:id="p0"/></richValueRels>',
    "xl/richData/_rels/richValueRel.xml.rels": relations('Target="../media/flag.gif"'),
    "xl/media/flag.gif": GIF,
  };
  const rows = [HEADER, row({ xml: 't="e" vm="1"><v>#VALUE!</v>' }), row()];
  const reply = read(workbook({ rows }, { parts }));
  expect([picturesOf(reply), reply.notes]).toEqual([[{ url, alt: "Stripes" }, undefined], []]);
});
