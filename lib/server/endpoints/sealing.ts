import { decode, encode } from "next-auth/jwt";
import { MAX_SEALED_TEXT_BYTES, sealedText, sealRequest, unsealedText } from "../../api/account";
import { accept } from "../../games/result";
import { ACCOUNT, VISITOR_WITH_DATABASE } from "../accounts/access";
import { endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";

/*
 * A session can end while a browser holds unsaved edits to a pack, with nobody there to ask. Those
 * must not be lost, and the next person at that computer must not read them. So the browser has
 * them encrypted for the account, and keeps only the result. The server stores nothing.
 */

/** next-auth's encryption needs an expiry, and sealed work should have none. */
const KEPT_SECONDS = 100 * 365 * 86_400;

/** Sealing needs no session, because the browser calls it just after its session has ended. */
const seal = endpoint({
  name: "sealText",
  summary: "Encrypt a browser's unsaved work, so that only one account can read it",
  method: "POST",
  path: "/api/account/seal",
  access: VISITOR_WITH_DATABASE,
  input: sealRequest,
  output: sealedText,
  peopleOnly: true,
  maxBodyBytes: MAX_SEALED_TEXT_BYTES,
  limits: { byAddress: LIMITS.packSavesByAddress },
  async run({ accountId, text }, { services }) {
    const key = { secret: await services.secret(), salt: saltFor(accountId) };
    return accept({ sealed: await encode({ ...key, token: { text }, maxAge: KEPT_SECONDS }) });
  },
});

const unseal = endpoint({
  name: "unsealText",
  summary: "Decrypt what was sealed for the caller",
  method: "POST",
  path: "/api/account/unseal",
  access: ACCOUNT,
  input: sealedText,
  output: unsealedText,
  maxBodyBytes: 1.4 * MAX_SEALED_TEXT_BYTES,
  limits: { byPlayer: LIMITS.accountChanges },
  async run({ sealed }, { services, caller }) {
    const key = { secret: await services.secret(), salt: saltFor(caller.id) };
    const opened = await decode({ ...key, token: sealed }).catch(() => null);
    return accept({ text: typeof opened?.text === "string" ? opened.text : null });
  },
});

/** Each account has its own key, and none is the key of the session cookie. */
function saltFor(accountId: string): string {
  return `sealed for ${accountId}`;
}

export const sealingEndpoints = [seal, unseal] as const;
