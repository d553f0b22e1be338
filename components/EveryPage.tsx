"use client";

import { catchError } from "next/error";
import { useEffect } from "react";
import { PageFailed } from "@/components/pages/failures";
import { deviceStorage } from "@/store/deviceStore";

/** Installs the service worker, where the browser has one: over plain HTTP it does not. */
export function InstallServiceWorker(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker
      .register(new URL("@/lib/client/serviceWorker.ts", import.meta.url), { scope: "/" })
      // Registration fails where storage is blocked. The app then works only online.
      .catch(() => undefined);
  }, []);
  return null;
}

/**
 * Uploads the finished matches that an earlier visit could not send. If there are none, it loads no
 * code.
 */
export function SendUploads(): null {
  useEffect(() => {
    if (!JSON.stringify(deviceStorage.getItem("sobremesa.uploads")).includes('"log":[')) return;
    import("@/store/uploading").then(
      ({ sendUploads }) => sendUploads(),
      // The network is down again, so the uploads wait for another visit.
      () => undefined,
    );
  }, []);
  return null;
}

/**
 * Catches a page's errors. It is in the layout, and not an `error.tsx`, so that every page shares
 * one copy of the code of the top bar and the buttons.
 */
export const ErrorBoundary = catchError(() => <PageFailed />);
