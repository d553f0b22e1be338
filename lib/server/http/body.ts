import { decodeSaved } from "../../api/saved-text";
import { accept, refuse, type Accepted } from "../../games/result";
import { wrongField, type Failure } from "./endpoint";
import type { Incoming } from "./exchange";

export const MAX_BODY_BYTES = 64 * 1024;

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

type Read<Value> = Accepted<Value> | Failure;

/** No body reads as `{}`. */
export async function readJson(request: Incoming, maxBytes: number): Promise<Read<unknown>> {
  const bytes = await readBytes(request, maxBytes);
  if (!bytes.ok) return bytes;
  try {
    const text = UTF_8.decode(bytes.value);
    return accept(text.trim() === "" ? {} : JSON.parse(text));
  } catch {
    return wrongField("", "Expected JSON, in UTF-8");
  }
}

export async function readText(request: Incoming, maxBytes: number): Promise<Read<string>> {
  const bytes = await readBytes(request, maxBytes);
  return bytes.ok ? accept(decodeSaved(bytes.value)) : bytes;
}

/** Stops reading at the limit, whatever length was declared. */
export async function readBytes(
  { headers, body }: Incoming,
  maxBytes: number,
): Promise<Read<Uint8Array>> {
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
    return accept(Buffer.concat(chunks));
  } catch {
    return refuse("invalid-request");
  }
}
