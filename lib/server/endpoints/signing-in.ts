import {
  challengeReply,
  credentials,
  registerRequest,
  resendRequest,
  verifiedReply,
  verifyRequest,
  type ChallengeReply,
  type Credentials,
} from "../../api/account";
import { accept, refuse } from "../../games/result";
import { VISITOR_WITH_DATABASE, VISITOR_WITH_MAIL, type MailCall } from "../accounts/access";
import { checkPassword } from "../accounts/account";
import { ATTEMPT_LIMITS } from "../accounts/attempts";
import {
  checkEmailCode,
  mailUnlockCode,
  resendEmailCode,
  sendEmailCode,
} from "../accounts/email-codes";
import { hashNewPassword } from "../accounts/passwords";
import { completeSignIn } from "../accounts/sign-in";
import { checkUnlockCode } from "../accounts/unlock-codes";
import { endpoint, type Answer, type Failure } from "../http/endpoint";
import { bucketsOf, LIMITS } from "../limits";
import { MAIL_ERRORS, NEW_PASSWORD_ERRORS, SIGN_IN_ERRORS } from "./errors";

/** What the routes that mail a code have in common. */
const MAILING = {
  method: "POST",
  access: VISITOR_WITH_MAIL,
  output: challengeReply,
  status: 202,
  peopleOnly: true,
  limits: { byAddress: LIMITS.signIns },
} as const;

/**
 * Refunds the limit by address after `server-busy`. When a whole class registers at once, many are
 * told to try again, and those tries must not use up the limit that they share.
 */
async function refundIfBusy(call: MailCall, { reason }: Failure): Promise<void> {
  if (reason === "server-busy")
    await call.services.limiter.refund(bucketsOf(MAILING.limits, call), 1);
}

async function withNewPassword(
  call: MailCall,
  purpose: "register" | "reset",
  input: Credentials & { name?: string },
): Promise<Answer<ChallengeReply>> {
  const { email, name, password } = input;
  const unlocked = await checkUnlockCode(call, input);
  if (!unlocked.ok) return unlocked;
  const hash = await hashNewPassword(call.app.hashPool, password, { email, name });
  if (!hash.ok) {
    await refundIfBusy(call, hash);
    return hash;
  }
  const wanted = { purpose, email, name, passwordHash: hash.value, unlocked: unlocked.value };
  return sendEmailCode(call, wanted, input);
}

const register = endpoint({
  ...MAILING,
  name: "register",
  summary: "Ask for an account, and be mailed a code",
  errors: [...NEW_PASSWORD_ERRORS, "wrong-unlock-code", ...MAIL_ERRORS],
  path: "/api/account/register",
  input: registerRequest,
  run: (input, call) => withNewPassword(call, "register", input),
});

/** The new password takes effect when the code is typed. */
const reset = endpoint({
  ...MAILING,
  name: "resetPassword",
  summary: "Ask for a new password, and be mailed a code",
  errors: [...NEW_PASSWORD_ERRORS, "wrong-unlock-code", ...MAIL_ERRORS],
  path: "/api/account/reset",
  input: credentials,
  run: (input, call) => withNewPassword(call, "reset", input),
});

const login = endpoint({
  ...MAILING,
  name: "login",
  summary: "Give the password, and be mailed a code",
  errors: [
    ...SIGN_IN_ERRORS,
    { ...ATTEMPT_LIMITS["sign-in-from"], per: "email address and network address" },
    "wrong-unlock-code",
    ...MAIL_ERRORS,
  ],
  path: "/api/account/login",
  input: credentials,
  async run(input, call) {
    const unlocked = await checkUnlockCode(call, input);
    if (!unlocked.ok) return unlocked;
    const account = await checkPassword(
      call,
      input,
      unlocked.value ? "unlocked-sign-in" : "sign-in",
    );
    if (!account.ok) {
      await refundIfBusy(call, account);
      if (account.reason === "rate-limited") await mailUnlockCode(call, input.email);
      return account;
    }
    const { email, passwordHash } = account.value;
    return sendEmailCode(
      call,
      { purpose: "login", email, passwordHash, unlocked: unlocked.value },
      input,
    );
  },
});

const resendCode = endpoint({
  ...MAILING,
  name: "resendCode",
  summary: "Be mailed a new code in place of the last",
  errors: ["code-expired", ...MAIL_ERRORS],
  path: "/api/account/resend",
  input: resendRequest,
  run: ({ challengeId }, call) => resendEmailCode(call, challengeId),
});

/** This has no limit by network address, because each code allows only a few tries of its own. */
export const verify = endpoint({
  name: "verifyCode",
  summary: "Give the mailed code, and get the account's token",
  errors: ["wrong-code", "code-expired"],
  method: "POST",
  path: "/api/account/verify",
  access: VISITOR_WITH_DATABASE,
  input: verifyRequest,
  output: verifiedReply,
  peopleOnly: true,
  async run(input, call) {
    const passed = await checkEmailCode(call, input);
    if (!passed.ok) return passed;
    const entered = await completeSignIn(call, passed.value, input);
    return entered ? accept(entered) : refuse("code-expired");
  },
});

export const signInEndpoints = [register, login, reset, resendCode, verify] as const;
