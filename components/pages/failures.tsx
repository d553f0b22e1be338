"use client";

// Every page loads this file, so it is apart from `notices.tsx`, which imports the catalog.

import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { appMessages, failureMessages } from "@/lib/i18n/app";

export function reload(): void {
  location.reload();
}

export function Reload(): ReactNode {
  return (
    <Button variant="primary" onClick={reload}>
      {useMessages(failureMessages).reload}
    </Button>
  );
}

export function GoHome({ variant }: { variant?: "primary" }): ReactNode {
  return (
    <ButtonLink variant={variant} href="/">
      {useMessages(appMessages).home}
    </ButtonLink>
  );
}

/** The error screen. It offers a reload, as the usual cause is a script that a new release replaced. */
export function PageFailed(): ReactNode {
  const t = useMessages(failureMessages);
  return (
    <Notice title={t.failed} hint={t.failedHint}>
      <Reload />
      <GoHome />
    </Notice>
  );
}
