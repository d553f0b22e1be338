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

/** The page must have a `FailureToast`. */
export function SignOut({ onLeft }: { onLeft?(): void }): ReactNode {
  const t = useMessages(accountMessages);
  const [busy, setBusy] = useState(false);

  async function signOut(): Promise<void> {
    setBusy(true);
    const reply = await leave();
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

/** The screen says that they have left only once the browser has nothing of theirs to read. */
async function forget(): Promise<void> {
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

/** Ends this browser's session, and forgets its person. */
async function leave(): Promise<Reply<null>> {
  // Or their last games would be counted for whoever plays next.
  await sendUploads();
  const reply = await signOut(api);
  if (reply.ok) await forget();
  return reply;
}

/** Once the server has ended the session. If its cookie cannot be cleared, it is worthless anyway. */
export async function tidyUp(how: "signed-out" | "deleted"): Promise<void> {
  const accountId = currentAccountId();
  if (accountId && how === "deleted") eraseDraftsOf(accountId);
  await signOut(api);
  await forget();
}
