import { accept, refuse, type Result } from "../../games/result";
import type { Incoming } from "./exchange";

export const MAX_BODY_BYTES = 64 * 1024;

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Stops reading at the limit, whatever length was declared. No body reads as `{}`. */
export async function readJson(
  { headers, body }: Incoming,
  maxBytes: number,
): Promise<Result<unknown, "too-large" | "invalid-request">> {
  if (Number(headers.get("content-length")) > maxBytes) return refuse("too-large");
  // Leaving a `for await` early would destroy the connection that the refusal must travel on.
  const reader = body?.[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let read = await reader?.next(); read && !read.done; read = await reader?.next()) {
      size += read.value.length;
      if (size > maxBytes) return refuse("too-large");
      chunks.push(read.value);
    }
    const text = UTF_8.decode(Buffer.concat(chunks));
    return accept(text.trim() === "" ? {} : JSON.parse(text));
  } catch {
    return refuse("invalid-request");
  }
}
