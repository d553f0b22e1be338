"use client";

import { useEffect } from "react";

/** Installs the service worker, where the browser has one: over plain HTTP it does not. */
export function KeepOffline(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker
      .register(new URL("../lib/client/serviceWorker.ts", import.meta.url), { scope: "/" })
      // Refused where storage is blocked. The app then works as long as the network does.
      .catch(() => undefined);
  }, []);
  return null;
}
