"use client";

// Every page carries this screen, so it is apart from the notices that offer a game.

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

/** It reloads rather than re-renders, as the usual cause is a script that a release replaced. */
export function PageFailed(): ReactNode {
  const t = useMessages(failureMessages);
  return (
    <Notice title={t.failed} hint={t.failedHint}>
      <Reload />
      <GoHome />
    </Notice>
  );
}
