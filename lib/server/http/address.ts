import { subscribe } from "node:diagnostics_channel";
import { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { HeaderSource } from "./exchange";

export const PEER_HEADER = "x-sobremesa-peer";

/**
 * A route handler cannot see its socket, and Next passes on whatever `X-Forwarded-For` a client
 * sends. So each request gets the socket's address as it enters Node, over any that it claimed.
 */
export function stampPeerAddresses(): void {
  subscribe("http.server.request.start", (message) => {
    const request = message instanceof Object && "request" in message ? message.request : null;
    if (request instanceof IncomingMessage) {
      request.headers[PEER_HEADER] = request.socket.remoteAddress;
    }
  });
}

/** Who to count a request against. One IPv6 customer has a whole /64, so that counts as one. */
export function addressOf(headers: HeaderSource, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? (headers.get("x-forwarded-for")?.split(",") ?? []) : [];
  const text = (forwarded.slice(-trustedProxies)[0] ?? headers.get(PEER_HEADER) ?? "").trim();
  if (!ipaddr.isValid(text)) return "unknown";
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")
    : address.toString();
}
