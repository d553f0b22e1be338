import { statSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import * as z from "zod";
import { readOptions } from "@/bin/y/arguments";
import { MAX_SIZE, MIN_SIZE } from "@/lib/games/y/board";

export const count = z.coerce.number().int().min(1);
export const boardSize = count.min(MIN_SIZE).max(MAX_SIZE);

/** A path that can be written. It is checked first, because training writes only when it ends. */
export const outputFile = z
  .string()
  .min(1)
  .refine((path) => isFolder(dirname(path)) && !isFolder(path), {
    error: "must be a file in a folder that exists",
  });

type Option = z.ZodDefault | z.ZodOptional;

/** Reads the command line. At `--help` or a mistake it prints the usage, and ends the process. */
export function readCommandLine<Shape extends Record<string, Option>>(
  usage: string,
  shape: Shape,
  { needsWords = false } = {},
): { options: z.output<z.ZodObject<Shape>>; words: string[] } {
  try {
    const kinds = Object.entries(shape).map(([name, option]) => [name, kindOf(option)] as const);
    const { values, positionals } = parseArgs({
      allowPositionals: needsWords,
      options: { ...Object.fromEntries(kinds), help: { type: "boolean", short: "h" } },
    });
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    if (needsWords && positionals.length === 0) throw new Error("An argument is missing");
    return { options: readOptions(z.object(shape), values), words: positionals };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${usage}`);
    process.exit(1);
  }
}

function kindOf(option: Option): NonNullable<ParseArgsConfig["options"]>[string] {
  const value = option.unwrap();
  if (value instanceof z.ZodBoolean) return { type: "boolean" };
  return { type: "string", multiple: value instanceof z.ZodArray };
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
