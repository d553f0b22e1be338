import { createContext, use, useLayoutEffect, type ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { adoptFocus } from "./focus";
import { Heading, Page, Panel, Title } from "./Page";

type Props = {
  title: string;
  hint: string;
  /** The notice is not an error, so its picture shows no spilt coffee. */
  calm?: boolean;
  children: ReactNode;
};

/** A full-screen message, such as "not found". Its children are the actions on offer. */
export function Notice({ title, hint, calm, children }: Props): ReactNode {
  return (
    <Page title={title} className="items-center justify-center">
      <Panel className="flex w-full max-w-xl flex-col items-center gap-5 py-7 sm:py-10">
        <StillLife upset={!calm} className="-mt-6 w-60 sm:w-72" />
        <div ref={adoptFocus} tabIndex={-1} className="outline-none">
          <Heading title={title} hint={hint} />
        </div>
        <div className="flex w-full max-w-80 flex-col gap-3">{children}</div>
      </Panel>
    </Page>
  );
}

/**
 * Provided while a page shows its cover. Calling it keeps the cover on until the function that it
 * returns is called.
 */
export const KeepSplash = createContext<(() => () => void) | null>(null);

/** The loading screen. It fades in after a delay, so that a quick load shows no flash. */
export function Loading(): ReactNode {
  const t = useMessages(appMessages);
  const keepSplash = use(KeepSplash);
  useLayoutEffect(() => keepSplash?.(), [keepSplash]);
  if (keepSplash) return null;
  return (
    <main className="flex h-dvh animate-late flex-col items-center justify-center gap-4">
      <Title />
      <StillLife className="w-56" />
      <h1 className="font-display text-lg font-bold">{t.loading}</h1>
    </main>
  );
}
