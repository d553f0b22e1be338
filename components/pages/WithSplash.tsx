"use client";

import { useCallback, useLayoutEffect, useState, type ReactNode } from "react";
import type { GameEntry } from "@/components/catalog/contract";
import { GameCard } from "@/components/home/GameCard";
import { KeepSplash } from "@/components/ui/Notice";
import { Title } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";

/** What a page shows while its scripts load. Its tagline may run to a few sentences. */
export type Splash = Pick<GameEntry, "texts"> & { readonly picture: ReactNode };

type Props = { splash: Splash; children: ReactNode };

/**
 * Wraps a page that only the browser can draw. The server sends the splash, to be read while the
 * scripts load, and it stays until the page no longer renders a `Loading`.
 */
export function WithSplash({ splash, children }: Props): ReactNode {
  const t = useMessages(appMessages);
  const { name } = useMessages(splash.texts);
  const [mounted, setMounted] = useState(false);
  const [waits, setWaits] = useState(0);
  const keepSplash = useCallback(() => {
    setWaits((count) => count + 1);
    return () => setWaits((count) => count - 1);
  }, []);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- By now each `Loading` has been counted.
  useLayoutEffect(() => setMounted(true), []);

  const isOpen = mounted && waits === 0;
  return (
    <>
      <KeepSplash value={isOpen ? null : keepSplash}>{children}</KeepSplash>
      {!isOpen && (
        <main className="mx-auto flex min-h-dvh max-w-lg animate-late flex-col justify-center gap-4 p-3 [&_p]:p-2">
          <Title text={name} />
          <h1 className="text-center font-display text-lg font-bold">{t.loading}</h1>
          <GameCard game={splash} picture={splash.picture} />
        </main>
      )}
    </>
  );
}
