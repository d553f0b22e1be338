import { signOut } from "@/lib/client/account";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { refreshMe, setMe, useMeStore } from "@/store/me";
import { sendUploads } from "@/store/uploading";

function forget(): void {
  setMe(
    { player: null, accounts: useMeStore.getState().me?.accounts ?? "ready" },
    { byChoice: true },
  );
  void refreshMe();
}

/** Ends this browser's session, and forgets its person. */
export async function leave(): Promise<Reply<null>> {
  // Or their last games would be counted for whoever plays next.
  await sendUploads();
  const reply = await signOut(api);
  if (reply.ok) forget();
  return reply;
}

/** Once the server has ended the session. If its cookie cannot be cleared, it is worthless anyway. */
export async function tidyUp(): Promise<void> {
  await signOut(api);
  forget();
}
