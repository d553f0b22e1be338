import { accept, refuse, type Result } from "../../games/result";

export const MAX_BODY_BYTES = 64 * 1024;

/** Stops reading at the limit, whatever length was declared. No body reads as `{}`. */
export async function readJson(
  request: Request,
  maxBytes: number,
): Promise<Result<unknown, "too-large" | "invalid-request">> {
  if (Number(request.headers.get("content-length")) > maxBytes) return refuse("too-large");
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      size += read.value.length;
      if (size > maxBytes) return refuse("too-large");
      chunks.push(read.value);
    }
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
    return accept(text.trim() === "" ? {} : JSON.parse(text));
  } catch {
    return refuse("invalid-request");
  }
}
