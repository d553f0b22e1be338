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
import { MAILED, NEW_PASSWORD, SIGNING_IN } from "./refusals";

/** What the routes that mail a code have in common. */
const MAILING = {
  method: "POST",
  access: VISITOR_WITH_MAIL,
  output: challengeReply,
  status: 202,
  peopleOnly: true,
  limits: { byAddress: LIMITS.signIns },
} as const;

/** A class that registers at once is told to try again, and those tries must not use up its limit. */
async function uncountIfBusy(call: MailCall, { reason }: Failure): Promise<void> {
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
    await uncountIfBusy(call, hash);
    return hash;
  }
  const wanted = { purpose, email, name, passwordHash: hash.value, unlocked: unlocked.value };
  return sendEmailCode(call, wanted, input);
}

const register = endpoint({
  ...MAILING,
  name: "register",
  summary: "Ask for an account, and be mailed a code",
  errors: [...NEW_PASSWORD, "wrong-unlock-code", ...MAILED],
  path: "/api/account/register",
  input: registerRequest,
  run: (input, call) => withNewPassword(call, "register", input),
});

/** The new password takes effect when the code is typed. */
const reset = endpoint({
  ...MAILING,
  name: "resetPassword",
  summary: "Ask for a new password, and be mailed a code",
  errors: [...NEW_PASSWORD, "wrong-unlock-code", ...MAILED],
  path: "/api/account/reset",
  input: credentials,
  run: (input, call) => withNewPassword(call, "reset", input),
});

const login = endpoint({
  ...MAILING,
  name: "login",
  summary: "Give the password, and be mailed a code",
  errors: [
    ...SIGNING_IN,
    { ...ATTEMPT_LIMITS["sign-in-from"], per: "email address and network address" },
    "wrong-unlock-code",
    ...MAILED,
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
      await uncountIfBusy(call, account);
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
  errors: ["code-expired", ...MAILED],
  path: "/api/account/resend",
  input: resendRequest,
  run: ({ challengeId }, call) => resendEmailCode(call, challengeId),
});

/** No limit by network address holds it back: each code has its own few tries, and no more. */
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
