"use client";

import { useLayoutEffect, useSyncExternalStore, type ReactNode } from "react";
import { AppearanceContext } from "@/hooks/useMessages";
import type { Appearance } from "@/lib/client/appearance";
import { useAppearanceStore } from "@/store/appearance";

type Props = { served: Appearance; children: ReactNode };

/** Provides the language and the theme: the server's choice during hydration, then this browser's. */
export function AppearanceProvider({ served, children }: Props): ReactNode {
  const chosen = useSyncExternalStore(
    useAppearanceStore.subscribe,
    useAppearanceStore.getState,
    () => null,
  );
  const locale = chosen?.locale ?? served.locale;
  const theme = chosen?.theme ?? served.theme;

  useLayoutEffect(() => {
    if (!chosen) return;
    const root = document.documentElement;
    root.lang = locale;
    root.dataset.theme = theme;
    delete root.dataset.translating;
    root.dataset.hydrated = "";
  }, [chosen, locale, theme]);

  return <AppearanceContext value={{ locale, theme }}>{children}</AppearanceContext>;
}
