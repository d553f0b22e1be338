import type { Instance, Template } from "../../../lib/questions/template";
import { found } from "../draft";
import { evaluate } from "./evaluate";
import { isPortable, query } from "./query";
import type { Draw } from "./recipe";

type Method = Pick<Template, "proof" | "language">;

/** Two options of one meaning are equivalent, and never share a question. */
export type Verdict = { option: string; right: boolean; meaning: string };

/** What code gives. `program`s give their answer ready to be shown. */
export async function run({ language }: Method, draw: Draw, code: string): Promise<string> {
  if (language !== "sql") return evaluate(code, draw.program !== undefined);
  return query(code, draw.tables ?? []);
}

export function codeOf({ program, snippet }: Draw): string {
  return found(program ?? snippet, "code to run");
}

export function withGapFilled(draw: Draw, option: string): string {
  return codeOf(draw).replace("___", () => option);
}

/** `0x0A`, `0xa` and `10.0` are one number, and spaces count only inside quotes. */
function canonical(option: string): string {
  if (option !== "" && !Number.isNaN(Number(option))) return String(Number(option));
  return option.includes('"') ? option : option.replace(/, /g, ",");
}

/** Judges each option by the template's proof. */
export async function judge(method: Method, draw: Draw, options: string[]): Promise<Verdict[]> {
  const result = method.proof === "result" ? await run(method, draw, codeOf(draw)) : "";
  const verdict = async (option: string): Promise<Verdict> => {
    const meaning = canonical(option);
    switch (method.proof) {
      case "result":
        return { option, meaning, right: meaning === canonical(result) };
      case "gap": {
        const gives = await run(method, draw, withGapFilled(draw, option));
        return { option, meaning: gives, right: gives === draw.values?.goal };
      }
      case "match":
      case "mismatch": {
        const accepts = await evaluate(`${codeOf(draw)}.test(${JSON.stringify(option)})`, true);
        return { option, meaning: option, right: accepts === String(method.proof === "match") };
      }
      case "source":
        return { option, meaning, right: found(draw.holds, "way to judge")(option) };
    }
  };
  const verdicts = [];
  for (const option of options) verdicts.push(await verdict(option));
  return verdicts;
}

/** Stops the build unless the first option alone is right and no two are equivalent. */
export async function prove(
  method: Method,
  instance: Instance,
  holds: Draw["holds"],
): Promise<void> {
  const fail = (reason: string): never => {
    throw new Error(`${reason}: ${JSON.stringify(instance)}`);
  };
  const draw = { ...instance, holds };
  const verdicts = await judge(method, draw, instance.options);
  if (verdicts.some(({ right }, at) => right !== (at === 0))) fail("Not one right answer");
  if (new Set(verdicts.map(({ meaning }) => meaning)).size < 4) fail("Equivalent options");
  if (method.language !== "sql") return;
  for (const option of method.proof === "gap" ? instance.options : [""]) {
    const portable = await isPortable(withGapFilled(draw, option), instance.tables ?? []);
    if (!portable) fail("SQLite disagrees with PostgreSQL");
  }
}
