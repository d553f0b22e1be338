import { LogOut } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { signOut } from "@/lib/client/account";
import { api, type Reply } from "@/lib/client/api";
import { accountMessages } from "@/lib/i18n/account";
import { dropChallenge } from "@/store/challenge";
import { showFailure } from "@/store/failure";
import { accountOf, refreshMe, setMe, useMeStore } from "@/store/me";
import { eraseDraftsOf, putDraftsAside, sealDrafts } from "@/store/personal";
import { sendUploads } from "@/store/uploading";

/** The sign-out button. The page must have a `FailureToast`, which shows a failure. */
export function SignOut({ onLeft }: { onLeft?(): void }): ReactNode {
  const t = useMessages(accountMessages);
  const [busy, setBusy] = useState(false);

  async function signOut(): Promise<void> {
    setBusy(true);
    const reply = await endSession();
    setBusy(false);
    if (reply.ok) onLeft?.();
    else showFailure(reply.reason, reply.message);
  }

  return (
    <Button disabled={busy} onClick={() => void signOut()}>
      <LogOut />
      {t.signOut}
    </Button>
  );
}

/**
 * Clears the account from this browser. Its drafts are encrypted first, so that nothing is readable
 * once the screen says that it has signed out.
 */
async function clearAccount(): Promise<void> {
  const accountId = currentAccountId();
  if (accountId) putDraftsAside(accountId);
  await sealDrafts();
  dropChallenge();
  setMe(
    { player: null, accounts: useMeStore.getState().me?.accounts ?? "ready" },
    { byChoice: true },
  );
  void refreshMe();
}

function currentAccountId(): string | undefined {
  return accountOf(useMeStore.getState().me)?.id;
}

/** Ends this browser's session, and clears the account from it. */
async function endSession(): Promise<Reply<null>> {
  // Unsent games go first. Otherwise they would be counted for whoever plays next.
  await sendUploads();
  const reply = await signOut(api);
  if (reply.ok) await clearAccount();
  return reply;
}

/**
 * Cleans up after the server has ended the session. A failure to clear the cookie is ignored, since
 * its token no longer works.
 */
export async function clearEndedSession(how: "signed-out" | "deleted"): Promise<void> {
  const accountId = currentAccountId();
  if (accountId && how === "deleted") eraseDraftsOf(accountId);
  await signOut(api);
  await clearAccount();
}
