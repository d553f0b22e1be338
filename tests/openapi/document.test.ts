import { readdirSync } from "node:fs";
import { dirname, sep } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import * as z from "zod";
import { dealQuestion } from "@/lib/questions/deal";
import { TOPICS } from "@/lib/server/endpoints";
import { catalog, GUIDES } from "@/lib/server/games/catalog";
import { endpoint, PUBLIC } from "@/lib/server/http/endpoint";
import { STATUS_OF } from "@/lib/server/http/reply";
import { LIMITS } from "@/lib/server/limits";
import { pascalCase } from "@/lib/server/openapi/components";
import { documentOf } from "@/lib/server/openapi/document";
import { Contract } from "./contract";

const document = documentOf(TOPICS, { catalog, deal: dealQuestion });
const contract = new Contract(document);
const { schemas } = document.components;
const operations = Object.values(document.paths).flatMap((item) => Object.values(item));
const named = (name) => ({ $ref: `#/components/schemas/${name}` });

/** Every object within, through references. */
function* partsOf(value, seen = new Set()) {
  if (!(value instanceof Object) || seen.has(value)) return;
  seen.add(value);
  yield value;
  for (const each of [schemas[value.$ref?.split("/").at(-1)], ...Object.values(value)])
    yield* partsOf(each, seen);
}

test("an independent validator accepts the document, and every reference in it", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  validator.resolveRefs();
});

test("every route file is in the document, and every path in it has a route file", () => {
  const routes = readdirSync("app", { recursive: true })
    .filter((file) => /route\.tsx?$/.test(file))
    .map((file) => `/${dirname(file).replaceAll(sep, "/")}`.replace(/\[(\w+)\]/g, "{$1}"));
  const [catchAlls, fixed] = [/\[\.\.\./, /^[^[]*$/].map((kind) =>
    routes.filter((route) => kind.test(route)),
  );
  /** As Next chooses: a fixed route, or else the catch-all with the longest prefix. */
  const routeOf = (path) =>
    fixed.find((route) => route === path) ??
    catchAlls
      .toSorted((a, b) => b.indexOf("[") - a.indexOf("["))
      .find((route) => `${path}/`.startsWith(route.slice(0, route.indexOf("["))));
  expect(new Set(Object.keys(document.paths).map(routeOf))).toEqual(new Set(routes));
});

test("a new endpoint is documented from its definition alone", () => {
  const name = z
    .string()
    .transform((text) => text.trim())
    .meta({ description: "Its name.", examples: ["Rooks"] });
  const club = z.object({ name: z.string().describe("As it is shown.") }).meta({ id: "Club" });
  const rename = endpoint({
    name: "renameClub",
    summary: "Rename a club",
    errors: [],
    method: "POST",
    path: "/api/clubs/{club}/name",
    access: PUBLIC,
    input: z.object({ name }),
    output: z.object({ club: club.describe("After the change.") }),
  });
  const topic = { name: "Clubs", description: "Clubs.", endpoints: [rename] };
  const { paths, components } = documentOf([topic], { catalog: [], deal: dealQuestion });
  const { tags, parameters, requestBody, responses } = paths[rename.path].post;
  expect(tags).toEqual(["Clubs"]);
  expect(parameters).toMatchObject([{ name: "club", description: "Names one of `/api/clubs/`." }]);
  expect(requestBody.content["application/json"].examples.least.value).toEqual({ name: "Rooks" });
  expect(responses[200].content["application/json"].schema.properties).toEqual({
    club: { ...named("Club"), description: "After the change." },
  });
  expect(components.schemas.Club.properties.name.description).toBe("As it is shown.");
});

test("every operation has a name of its own, and every parameter a description", () => {
  const names = operations.map(({ operationId }) => operationId);
  expect([...new Set(names)]).toEqual(names);
  for (const name of names) expect(name).toMatch(/^[a-z]\w+$/);
  const parameters = operations.flatMap((each) => each.parameters);
  expect(parameters.filter(({ description }) => !description)).toEqual([]);
});

test("every reason and every limit belongs to some route", () => {
  const reasons = operations.flatMap(({ responses }) =>
    Object.values(responses).flatMap(({ content }) =>
      Object.keys(content?.["application/json"]?.examples ?? {}),
    ),
  );
  expect(new Set([...reasons, "route-not-found", "method-not-allowed"])).toEqual(
    new Set(Object.keys(STATUS_OF)),
  );
  const limits = operations.flatMap((each) => each["x-rate-limits"] ?? []).map(({ name }) => name);
  for (const { name } of Object.values(LIMITS)) expect(limits).toContain(name);
});

test("a game that has had a guide keeps it", () => {
  const quizzes = [
    "survival",
    "precision",
    "daily",
    "binary-duel",
    "precision-duel",
    "sabotage",
    "party",
  ];
  for (const id of ["fleet", "y", "arena", ...quizzes]) expect(GUIDES).toHaveProperty([id]);
});

test.each(Object.keys(GUIDES))("%s, which has a guide, has a description of every field", (id) => {
  const own = ["RulesInput", "Action", "View"].map((part) => named(pascalCase(id) + part));
  const fields = [...partsOf(own)].flatMap(({ properties }) => Object.entries(properties ?? {}));
  expect(fields.length).toBeGreaterThan(40);
  expect(fields.filter(([, field]) => !field.description && !field.const)).toEqual([]);
});

test("every example fits the schema that it stands by", () => {
  const valueOf = ({ $ref, value }) =>
    $ref ? document.components.examples[$ref.split("/").at(-1)].value : value;
  const checked = [...partsOf(document)].flatMap((part) => {
    if (Array.isArray(part.examples)) return part.examples.map((value) => [part, value]);
    if (!part.schema) return [];
    return Object.values(part.examples ?? {}).map((each) => [part.schema, valueOf(each)]);
  });
  expect(checked.length).toBeGreaterThan(200);
  for (const [schema, value] of checked)
    expect(contract.faultsIn(schema, value), JSON.stringify(value)).toBeNull();
});

test("a view, or a new room, with another game's parts does not fit", () => {
  const [[fleet], [y]] = [schemas.FleetView.examples, schemas.YView.examples];
  const view = named("View");
  expect(contract.faultsIn(view, y)).toBeNull();
  for (const part of ["state", "rules", "legal", "phase"])
    expect(contract.faultsIn(view, { ...y, [part]: fleet[part] })).not.toBeNull();
  const tooLarge = { game: "y", rules: { size: 99 } };
  expect(contract.faultsIn(named("CreateRoomRequest"), tooLarge)).not.toBeNull();
});

test("a reason that a route does not list is a breach", () => {
  const problem = (error) => ({ error, code: "CONFLICT", message: "" });
  const join = { method: "POST", path: "/api/room/join" };
  contract.hold(join, { status: 409 }, problem("room-full"));
  expect(() => contract.hold(join, { status: 409 }, problem("cell-taken"))).toThrow(/documented/);
});
