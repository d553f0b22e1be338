"use client";

import { useCallback, useLayoutEffect, useState, type ReactNode } from "react";
import type { Cover } from "@/components/catalog/contract";
import { GameCard } from "@/components/home/GameCard";
import { KeepSplash } from "@/components/ui/Notice";
import { Title } from "@/components/ui/Title";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";

type Props = { cover: Cover; children: ReactNode };

/**
 * For a page that only the browser can draw. The server sends the box's lid, to be read while the
 * scripts arrive, and it stays in place until nothing in the page is `Loading`.
 */
export function Opening({ cover, children }: Props): ReactNode {
  const t = useMessages(appMessages);
  const { name } = useMessages(cover.texts);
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
          <GameCard game={cover} picture={cover.picture} />
        </main>
      )}
    </>
  );
}
