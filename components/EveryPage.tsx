"use client";

import { catchError } from "next/error";
import { useEffect } from "react";
import { PageFailed } from "@/components/pages/failures";
import { deviceStorage } from "@/store/deviceStore";

/** Installs the service worker, where the browser has one: over plain HTTP it does not. */
export function KeepOffline(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker
      .register(new URL("@/lib/client/serviceWorker.ts", import.meta.url), { scope: "/" })
      // Refused where storage is blocked. The app then works as long as the network does.
      .catch(() => undefined);
  }, []);
  return null;
}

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

/**
 * It is in the layout, and not an `error.tsx`, so that every page shares one copy of the code of
 * the bar and the buttons.
 */
export const Safeguard = catchError(() => <PageFailed />);
