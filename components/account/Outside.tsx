import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { ButtonLink } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { WaysIn } from "./WaysIn";

type Props = {
  title: string;
  hint: string;
  /** Accounts can be entered. */ open: boolean;
  returning?: boolean;
};

/** In place of an account's page, for someone who is not signed in. */
export function Outside({ title, hint, open, returning }: Props): ReactNode {
  const app = useMessages(appMessages);
  return (
    <Page title={title} className="items-center justify-center">
      <Panel className="flex w-full max-w-xl flex-col items-center gap-5 py-7 sm:py-10">
        <StillLife className="w-56" />
        <div ref={adoptFocus} tabIndex={-1} className="outline-none">
          <Heading title={title} hint={hint} />
        </div>
        <div className="flex w-full max-w-80 flex-col gap-3">
          {open && <WaysIn returning={returning} />}
          <ButtonLink variant="quiet" href="/">
            {app.home}
          </ButtonLink>
        </div>
      </Panel>
    </Page>
  );
}
