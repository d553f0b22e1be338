"use client";

import { ChartSpline, Luggage, MonitorSmartphone } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { Link } from "@/components/ui/Link";
import { Loading } from "@/components/ui/Notice";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import type { Purpose } from "@/lib/client/account";
import { returnPath } from "@/lib/client/returnPath";
import { entryMessages } from "@/lib/i18n/entry";
import { dropChallenge, useChallenge } from "@/store/challenge";
import { accountOf, refreshMe, useMe } from "@/store/me";
import { AccountsOff } from "./AccountsOff";
import { ApplicationForm, useTypedEmail } from "./ApplicationForm";
import { CodeForm } from "./CodeForm";
import { ENTRY_PATHS } from "./WaysIn";

const OTHERS: Record<Purpose, Purpose[]> = {
  login: ["reset", "register"],
  register: ["login"],
  reset: ["login"],
};

/** Signing in, registering or resetting a password: a form, and then the mailed code. */
export function Entry({ purpose }: { purpose: Purpose }): ReactNode {
  const t = useMessages(entryMessages);
  const router = useRouter();
  const returnQuery = useReturnQuery();
  const me = useMe();
  const waiting = useChallenge(({ challenge, step }) =>
    challenge?.purpose === purpose && step !== "form" ? challenge : null,
  );
  const [entered, setEntered] = useState(false);
  // Someone who is signed in may still have forgotten their password.
  const isIn = entered || (accountOf(me) !== null && purpose !== "reset");

  useEffect(() => {
    if (isIn) router.replace(returnPath(new URLSearchParams(location.search).get("next")));
  }, [isIn, router]);

  async function finish(): Promise<void> {
    await refreshMe();
    setEntered(true);
    dropChallenge();
    useTypedEmail.setState("", true);
  }

  if (isIn) return <Loading />;
  if (me && me.accounts !== "ready") return <AccountsOff why={me.accounts} />;
  const { title, hint } = waiting ? t.checking : t[purpose];
  return (
    <Page title={title} isEntry>
      <Heading title={title} hint={hint} />
      <div className="mx-auto grid w-full max-w-md gap-4 sm:gap-6 md:max-w-4xl md:grid-cols-2">
        <Panel>
          {waiting && <CodeForm challenge={waiting} onEntered={finish} />}
          <div hidden={waiting !== null}>
            <ApplicationForm purpose={purpose} />
            <div className="mt-4 flex flex-col border-t border-line pt-2 text-center">
              {OTHERS[purpose].map((other) => (
                <Link
                  key={other}
                  href={ENTRY_PATHS[other] + returnQuery}
                  className="rounded-lg py-2.5 font-bold text-brass-ink underline underline-offset-4"
                >
                  {t[other].link}
                </Link>
              ))}
            </div>
          </div>
        </Panel>
        <Perks />
      </div>
    </Page>
  );
}

const ICONS = [
  ["along", Luggage],
  ["anywhere", MonitorSmartphone],
  ["rated", ChartSpline],
] as const;

/** What an account is for. */
function Perks(): ReactNode {
  const { perks } = useMessages(entryMessages);
  return (
    <section className="lid flex flex-col items-center justify-center gap-4 p-6 sm:p-8">
      <Medal result="won" className="w-14 md:w-20" />
      <h2 className="text-center font-display text-xl font-bold text-balance">{perks.title}</h2>
      <ul className="flex flex-col gap-3 text-on-lid-soft">
        {ICONS.map(([perk, Icon]) => (
          <li key={perk} className="flex gap-3">
            <Icon className="shrink-0 text-brass-light" />
            {perks[perk]}
          </li>
        ))}
      </ul>
    </section>
  );
}
