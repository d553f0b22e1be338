/*
 * The browser's view of the server's endpoint list: the paths, what each takes, and what it replies.
 * This is the only browser file that imports from the server, and it imports only a type, so no
 * page loads zod or any server code because of it.
 */
import type { input, output } from "zod";
import type { AnyEndpoint } from "../server/endpoints";

type Listed<Method> = Extract<AnyEndpoint, { method: Method; path: `/api/${string}` }>;

/** `{ id: string }` for `/api/packs/{id}/edit`. */
type PathParams<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParams<Rest>
  : object;

/** A path's parameters and an input's fields together. `z.object({})` would forbid the parameters. */
type Fields<Path, Input> = [Path, string] extends [`${string}{${string}`, keyof Input]
  ? PathParams<Path>
  : PathParams<Path> & Input;

/**
 * A query is text on the wire, but a field that the server reads as a number or a flag is given as
 * one.
 */
type Query<Sent, Read> = {
  [Name in keyof Sent]: NonNullable<Read[Name & keyof Read]> extends number | boolean
    ? Read[Name & keyof Read]
    : Sent[Name];
};

type Gets = {
  [Each in Listed<"GET"> as Each["path"]]: {
    fields: Fields<Each["path"], Query<input<Each["input"]>, output<Each["input"]>>>;
    reply: output<Each["output"]>;
  };
};

type Posts = {
  [Each in Listed<"POST"> as Each["path"]]: {
    fields: Fields<Each["path"], input<Each["input"]>>;
    reply: output<Each["output"]>;
  };
};

export type GetPath = keyof Gets;
/** The parameters in the path, and the query. */
export type GetFields<Path extends GetPath> = Gets[Path]["fields"];
export type GetReply<Path extends GetPath> = Gets[Path]["reply"];

export type PostPath = keyof Posts;
/** The parameters in the path, and the body. */
export type PostFields<Path extends PostPath> = Posts[Path]["fields"];
export type PostReply<Path extends PostPath> = Posts[Path]["reply"];

/** The paths that can be read with no fields at all. */
export type BarePath = {
  [Path in GetPath]: Record<string, never> extends GetFields<Path> ? Path : never;
}[GetPath];

/** The paths whose reply is one page of a list, with a cursor to the next. */
export type PagedPath = {
  [Path in GetPath]: GetReply<Path> extends { next: string | null } ? Path : never;
}[GetPath];
