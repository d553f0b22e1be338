import { subscribe } from "node:diagnostics_channel";
import { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { memoised } from "../once";
import { systemTime } from "../time";
import { boundPageBody } from "./body";
import type { HeaderSource } from "./headers";
import { wasHostRewritten } from "./origin";

export const PEER_HEADER = "x-sobremesa-peer";
/** "yes" or "no": whether a request had a proxy's headers before Next added its own. */
const FORWARDED_HEADER = "x-sobremesa-forwarded";
const PROXYS_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
];

/**
 * A route handler cannot see its socket, and Next passes on whatever `X-Forwarded-For` a client
 * sends. So each request gets the socket's address as it enters Node, over any that it claimed.
 * That is also the last moment to see a proxy's own headers, and to bound a body that Next will read.
 */
export function stampPeerAddresses(): void {
  subscribe("http.server.request.start", (message) => {
    const request = message instanceof Object && "request" in message ? message.request : null;
    if (request instanceof IncomingMessage) {
      request.headers[PEER_HEADER] = request.socket.remoteAddress;
      const isForwarded = PROXYS_HEADERS.some((name) => name in request.headers);
      request.headers[FORWARDED_HEADER] = isForwarded ? "yes" : "no";
      boundPageBody(request, systemTime);
    }
  });
}

/** Whether a request seems to have come through a proxy. Anyone can make it seem so. */
export function seemsProxied(headers: HeaderSource): boolean {
  if (wasHostRewritten(headers)) return true;
  const stamp = headers.get(FORWARDED_HEADER);
  if (stamp) return stamp === "yes";
  // A request that came while the server was starting has no stamp. If it has this header too, Next
  // may have added them all.
  return !headers.get("x-forwarded-port") && PROXYS_HEADERS.some((name) => headers.get(name));
}

/** Who to count a request against. One IPv6 customer has a whole /64, so that counts as one. */
export function addressOf(headers: HeaderSource, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? (headers.get("x-forwarded-for")?.split(",") ?? []) : [];
  return readAddress(
    (forwarded.slice(-trustedProxies)[0] ?? headers.get(PEER_HEADER) ?? "").trim(),
  );
}

const readAddress = memoised((text): string => {
  if (!ipaddr.isValid(text)) return "unknown";
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")
    : address.toString();
});
