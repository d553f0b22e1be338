import { resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ENDPOINTS } from "@/lib/server/endpoints";

const RIGHT = [
  `api.get("/api/me/stats").then((reply) => reply.ok && reply.value.games)`,
  `api.get("/api/packs/{id}", { id: "a" })`,
  `api.get("/api/me/history", { limit: 10, rated: true, result: "won" })`,
  `api.post("/api/room/join", { code: "ABCDE" })`,
  `api.post("/api/bots/{id}/name", { id: "a", name: "Ana" })`,
  `useReply("/api/players/{id}", null).value?.player.name`,
];

const WRONG = {
  "a path that does not exist": `api.get("/api/me/stat")`,
  "the wrong method": `api.post("/api/me/stats", {})`,
  "a missing path parameter": `api.get("/api/packs/{id}")`,
  "a missing parameter beside a body": `api.post("/api/bots/{id}/name", { name: "Ana" })`,
  "a missing field": `api.post("/api/room/join", {})`,
  "an unknown field": `api.post("/api/room/join", { code: "ABCDE", seat: 1 })`,
  "a field where the endpoint takes none": `api.get("/api/me/stats", { game: "y" })`,
  "a field beside a lone parameter": `api.get("/api/packs/{id}", { id: "a", limit: 1 })`,
  "text for a number in a query": `api.get("/api/me/history", { limit: "ten" })`,
  "a value that the schema does not list": `api.get("/api/me/history", { result: "tied" })`,
  "a field that the reply lacks": `api.get("/api/me").then((reply) => reply.ok && reply.value.id)`,
  "a hook without its parameter": `useReply("/api/players/{id}")`,
  "a field that the hook's reply lacks": `useReply("/api/me/stats").value?.rooms`,
};

/** Type-checks the calls as the lines of one file in the project, and returns those that fail. */
function rejectedAmong(calls) {
  const imports = `import { useReply } from "@/hooks/useReply"; import { api } from "@/lib/client/api";`;
  const lines = [imports, ...calls];
  const name = resolve("calls.ts").replaceAll("\\", "/");
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, resolve("."));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === name ? lines.join(";\n") : ts.sys.readFile(path));
  const program = ts.createProgram([name], { ...options, pathsBasePath: resolve(".") }, host);
  const file = program.getSourceFile(name);
  const failed = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => lines[file.getLineAndCharacterOfPosition(start).line]);
  return [...new Set(failed)];
}

test("the type check accepts a call that fits its endpoint, and rejects each kind of mistake", () => {
  expect(rejectedAmong([...RIGHT, ...Object.values(WRONG)])).toEqual(Object.values(WRONG));
});

test("no path parameter is named like a field of its endpoint, since a call gives both in one object", () => {
  const named = ENDPOINTS.flatMap(({ path, input }) =>
    [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ path, name, fields: input.shape ?? {} })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter(({ name, fields }) => name in fields).map(({ path }) => path)).toEqual([]);
});
