import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import type { NextRequest } from "next/server";
import { verifiedReply } from "../../api/account";
import { LIFETIME_MS } from "../accounts/sessions";
import type { App, Services } from "../app";
import { logout } from "../endpoints/account";
import { verify } from "../endpoints/signing-in";
import { instance } from "../instance";
import { guestCookie, isSecure, sessionCookieName, type Outgoing } from "./headers";
import type { Endpoint } from "./endpoint";
import { handle } from "./handle";
import { originOf } from "./origin";
import { unknownRoute } from "./router";

/** The routes of next-auth that are served. Its pages are left out, since the app has its own. */
const SERVED = /^(GET .*\/(csrf|session)|POST .*\/(callback\/credentials|signout))$/;

/** Calls an endpoint on the browser's behalf. */
type Relay = (
  endpoint: Endpoint,
  body: Record<string, unknown>,
  token?: string,
) => Promise<Outgoing>;

/**
 * next-auth's routes. It keeps an account's token in an encrypted cookie that no script can read,
 * and leaves the checking of a code to the endpoint that programs call.
 */
export async function browserSession(request: NextRequest): Promise<Response> {
  const app = await instance();
  const origin = originOf(request.headers, app.config);
  const relayed: Outgoing[] = [];
  let keepsGuest = false;
  const relay: Relay = async (endpoint, body, token) => {
    const headers = new Headers(request.headers);
    headers.delete("content-length");
    if (token) headers.set("authorization", `Bearer ${token}`);
    const inner = new Request(request.url, { method: "POST", headers, body: JSON.stringify(body) });
    const reply = await handle(app, endpoint, inner);
    if (endpoint === verify) relayed.push(reply);
    keepsGuest ||= body.keepGuest === true;
    return reply;
  };
  if (!app.services || !SERVED.test(`${request.method} ${request.nextUrl.pathname}`)) {
    return responseOf(await relay(app.services ? unknownRoute : verify, {}));
  }

  const { handlers } = NextAuth(await configOf(app, app.services, origin, relay));
  const response = await (request.method === "GET" ? handlers.GET : handlers.POST)(request);
  const [verified] = relayed;
  // next-auth would turn every refusal into one word in a redirect.
  if (verified && verified.status !== 200) return responseOf(verified);
  if (verified && !keepsGuest) response.headers.append("set-cookie", guestCookie(null, origin));
  return response;
}

async function configOf(
  app: App,
  services: Services,
  origin: string,
  relay: Relay,
): Promise<NextAuthConfig> {
  const provider = Credentials({
    credentials: { challengeId: {}, code: {}, keepGuest: {} },
    async authorize({ challengeId, code, keepGuest }) {
      // In a form, as opposed to JSON, every value is text.
      const typed = { challengeId, code, keepGuest: String(keepGuest) === "true" };
      const { status, body } = await relay(verify, typed);
      if (status !== 200) return null;
      const { token, player } = verifiedReply.parse(JSON.parse(String(body ?? "")));
      return { ...player, token };
    },
  });
  return {
    providers: [provider],
    secret: await services.secret(),
    trustHost: true,
    basePath: "/api/auth",
    useSecureCookies: isSecure(origin),
    cookies: { sessionToken: { name: sessionCookieName(origin) } },
    session: { strategy: "jwt", maxAge: LIFETIME_MS / 1000 },
    callbacks: {
      redirect: () => origin,
      async jwt({ token: claims, user }) {
        const token = String(user && "token" in user ? user.token : claims.token);
        const caller = await services.sessions?.callerOf(token);
        return caller ? { sub: caller.id, name: caller.name, token } : null;
      },
    },
    events: {
      async signOut(ended) {
        if ("token" in ended) await relay(logout, {}, String(ended.token?.token));
      },
    },
    logger: {
      error(error) {
        if (!(error instanceof CredentialsSignin))
          app.log.warn({ cause: error.name }, "A browser's session failed");
      },
    },
  };
}

function responseOf({ body, ...init }: Outgoing): Response {
  return new Response(body, init);
}
