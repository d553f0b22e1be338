import { useEffect } from "react";
import { isImported, momentOf, type LocalRoom } from "@/lib/client/localRoom";
import { isFinished } from "@/lib/rooms/room";
import { sendUploads } from "@/store/uploading";
import { keepUpload, useUploads } from "@/store/uploads";

/** Sends a game to the server once it has ended, and then gives the id of its replay. */
export function useUpload(local: LocalRoom | null): string | null {
  const ended = local && isFinished(local.room) && !isImported(local) ? local : null;
  const id = ended?.room.match?.id;

  useEffect(() => {
    if (!ended || !id) return;
    keepUpload({ id, ending: momentOf(ended), at: Date.now(), log: ended.log, replayId: null });
    void sendUploads();
  }, [ended, id]);

  const upload = useUploads(({ games }) => games.find((each) => each.id === id));
  return ended && upload?.ending === momentOf(ended) ? upload.replayId : null;
}
