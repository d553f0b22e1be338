"use client";

import { useEffect } from "react";
import { deviceStorage } from "@/store/storage";

/** Sends the games that were left waiting on an earlier visit. With none, it loads no code for it. */
export function SendUploads(): null {
  useEffect(() => {
    if (!JSON.stringify(deviceStorage.getItem("sobremesa.uploads")).includes('"log":[')) return;
    import("@/store/uploading").then(
      ({ sendUploads }) => sendUploads(),
      // The network has gone again, and they wait for another visit.
      () => undefined,
    );
  }, []);
  return null;
}
