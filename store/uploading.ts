import type { MeReply } from "@/lib/api/account";
import { api, type FailureReason, type Reply } from "@/lib/client/api";
import { refreshMe } from "./me";
import { useSettings } from "./settings";
import { keepUpload, latestUploads, type Upload } from "./uploads";

/** A log that fails with one of these is dropped, since sending it again would fail the same way. */
const PERMANENT_FAILURES: readonly FailureReason[] = [
  "invalid-log",
  "invalid-request",
  "too-large",
];

let sending = Promise.resolve();

function nextWaiting(): Upload | undefined {
  return latestUploads().find(({ log }) => log);
}

async function sendWaiting(): Promise<void> {
  if (!nextWaiting() || !(await api.guest(useSettings.getState().name || undefined)).ok) return;
  for (let game = nextWaiting(); game?.log; game = nextWaiting()) {
    const reply = await api.post("/api/me/upload", { log: [...game.log] });
    if (!reply.ok && !PERMANENT_FAILURES.includes(reply.reason)) return;
    keepUpload({ ...game, log: null, replayId: reply.ok ? reply.value.matchId : null });
  }
}

/** Sends the games that wait, oldest first. What cannot go now stays for the next call. */
export function sendUploads(): Promise<void> {
  return (sending = sending.then(sendWaiting));
}

/** Asks the server who this browser is. Offline games go first, since sending one can create a guest. */
export function refreshMeAfterUploads(): Promise<Reply<MeReply>> {
  return sendUploads().then(refreshMe);
}

if (typeof window !== "undefined") window.addEventListener("online", () => void sendUploads());
