import * as z from "zod";
import { found } from "../draft";
import { packageJson, packageModule } from "./packages";

type Fields = Record<string, string>;

const reasons = packageJson("statuses/codes.json", z.record(z.string(), z.string()));
const mediaTypes = packageJson(
  "mime-db/db.json",
  z.record(z.string(), z.object({ extensions: z.array(z.string()).optional() })),
);
const ports = packageJson("port-numbers/index.json", z.record(z.string(), z.array(z.string())));

export function reasonOf(status: string | number): string {
  return found(reasons[status], `status ${status}`);
}

export function extensionsOf(mediaType: string): string[] {
  return mediaTypes[mediaType]?.extensions ?? [];
}

export function serviceAt(port: string | number): string {
  return found(ports[`${port}/tcp`]?.[0], `port ${port}`);
}

export const COLOURS = packageModule("color-name") as Record<string, number[]>;

export const { satisfies } = packageModule("semver") as {
  satisfies: (version: string, range: string) => boolean;
};

export function specificityOf(selector: string): [ids: number, classes: number, types: number] {
  const { calculate } = packageModule("specificity") as {
    calculate: (selector: string) => Record<"A" | "B" | "C", number>;
  };
  const { A, B, C } = calculate(selector);
  return [A, B, C];
}

export function bytesInRange(size: number, header: string): number {
  const parse = packageModule("range-parser") as (
    size: number,
    header: string,
  ) => { start: number; end: number }[];
  return parse(size, header).reduce((total, { start, end }) => total + end - start + 1, 0);
}

export function preferredType(accept: string, offered: string[]): string | undefined {
  const Negotiator = packageModule("negotiator") as new (request: { headers: Fields }) => {
    mediaType(offered: string[]): string | undefined;
  };
  return new Negotiator({ headers: { accept } }).mediaType(offered);
}

export function secondsFresh(headers: Fields, shared: boolean): number {
  const Policy = packageModule("http-cache-semantics") as new (
    request: { headers: Fields },
    response: { status: number; headers: Fields },
    options: { shared: boolean },
  ) => { maxAge(): number; age(): number };
  // The policy reads the clock, which must not reach the bank.
  class Stopped extends Policy {
    now(): number {
      return 0;
    }
  }
  const policy = new Stopped({ headers: {} }, { status: 200, headers }, { shared });
  return Math.max(0, policy.maxAge() - policy.age());
}

/** Whether a cookie that one address set is sent to another. Nothing is fetched. */
export function sendsCookie(cookie: string, from: string, to: string): boolean {
  const { CookieJar } = packageModule("tough-cookie") as {
    CookieJar: new () => {
      setCookieSync(cookie: string, url: string): void;
      getCookieStringSync(url: string): string;
    };
  };
  const jar = new CookieJar();
  jar.setCookieSync(cookie, from);
  return jar.getCookieStringSync(to) !== "";
}
