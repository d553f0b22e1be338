"use client";

import "./globals.css";
import type { ReactNode } from "react";
import { failureMessages } from "@/lib/i18n/app";

/**
 * Replaces the layout when that fails, so it cannot know the language and shows both. Next bundles
 * it separately into every page, so it imports no shared component.
 */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Sobremesa</title>
        <main className="mx-auto flex min-h-dvh max-w-xl flex-col justify-center gap-4 p-3 text-center">
          {Object.entries(failureMessages).map(([locale, t]) => (
            <section key={locale} lang={locale} className="navy-card p-6">
              <h1 className="font-display text-2xl font-bold text-balance text-brass-light">
                {t.failed}
              </h1>
              <p className="my-3 text-balance">{t.failedHint}</p>
              <button
                className="min-h-11 rounded-xl bg-brass px-4 font-bold text-on-brass"
                onClick={() => location.reload()}
              >
                {t.reload}
              </button>
            </section>
          ))}
        </main>
      </body>
    </html>
  );
}
