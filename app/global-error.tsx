"use client";

import "./globals.css";
import type { ReactNode } from "react";
import { failureMessages } from "@/lib/i18n/failures";

/**
 * Stands in for the layout itself, so it cannot know the language. Every page carries it apart from
 * the rest, so it uses none of their components.
 */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body>
        <main className="flex h-dvh flex-col items-center justify-center gap-8 p-6 text-center">
          {Object.entries(failureMessages).map(([locale, t]) => (
            <section key={locale} lang={locale}>
              <h1 className="font-display text-2xl font-bold">{t.failed}</h1>
              <p>{t.failedHint}</p>
              <button className="p-3 font-bold underline" onClick={() => location.reload()}>
                {t.reload}
              </button>
            </section>
          ))}
        </main>
      </body>
    </html>
  );
}
