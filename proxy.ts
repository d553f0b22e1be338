import { NextResponse, type NextRequest } from "next/server";

/** It has no `upgrade-insecure-requests`, as phones on a LAN load the app over plain HTTP. */
function policyWith(nonce: string): string {
  const developing = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${developing ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${developing ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // Pieces are placed on their boards by `style` attributes, which cannot carry a nonce.
    "style-src-attr 'unsafe-inline'",
    // A picture that has been chosen, or read from a file, is shown before it is uploaded.
    "img-src 'self' blob: data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = policyWith(nonce);
  // Next reads the nonce from the request's policy, and puts it on its own scripts.
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  headers.set("x-nonce", nonce);
  return NextResponse.next({
    request: { headers },
    headers: { "Content-Security-Policy": policy },
  });
}

/** Pages only: a proxy would add half as much again to the cost of every poll. */
export const config = { matcher: "/((?!api/|v1/|play$|metrics$|_next/static/|icons/).*)" };
