"use client";

import { useEffect } from "react";
import { sendUploads } from "@/store/uploading";

/** Sends the games that ended on this device while it was offline. */
export function SendUploads(): null {
  useEffect(() => {
    const send = (): void => void sendUploads();
    send();
    addEventListener("online", send);
    return () => removeEventListener("online", send);
  }, []);
  return null;
}
