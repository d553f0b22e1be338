import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Loopback, ShareLink } from "@/components/room/ShareLink";
import { Name } from "@/components/ui/Name";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { shareMessages } from "@/lib/i18n/lobby";
import { progressMessages, presenterMessages } from "@/lib/i18n/presenter";
import { Door, End, ReportLink } from "./Controls";
import { Join } from "./Join";
import { Pupils } from "./Pupils";
import { pupilsIn, type Pupil } from "./roll";
import { SamePupil } from "./SamePupil";
import { partyOf, titleOf } from "./scene";

const CLOSING_TIME = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;

/** Homework as its teacher sees it: the link to hand out, and how far each pupil has got. */
export function Homework({ session, url }: GameScreenProps & { url: string }): ReactNode {
  const t = useMessages(progressMessages);
  const { noQuestions } = useMessages(presenterMessages);
  const { link } = useMessages(shareMessages);
  const locale = useLocale();
  const { view } = session;
  const { code, locked, outcome, rules } = view;
  const rounds = Number(rules.rounds);
  const doneBy = ({ seat }: Pupil): number => partyOf(view)?.progress?.[seat] ?? 0;
  const pupils = pupilsIn(view);
  const finished = pupils.filter((pupil) => doneBy(pupil) >= rounds).length;
  const ended = outcome?.reason === "no-questions" ? noQuestions : t.closed;

  return (
    <Page title={titleOf(view)}>
      <Heading
        title={<Name>{titleOf(view)}</Name>}
        hint={outcome ? ended : t.closes(dayOf(Number(rules.closesAt), locale, CLOSING_TIME))}
      />
      <div
        className={`grid items-start gap-4 sm:gap-6 ${outcome ? "" : "md:grid-cols-[21rem_1fr]"}`}
      >
        {!outcome && (
          <div className="navy-card flex min-w-0 flex-col gap-3 p-5">
            <p className="text-center text-balance">{t.handOut}</p>
            <ShareLink url={url} label={link} text={titleOf(view)} />
            <Join {...{ code, url, locked }} className="mx-auto mt-2 w-52" />
            <p className="mt-1 text-center text-sm text-balance text-on-navy-soft">
              {t.codeLapses}
            </p>
            <Loopback url={url} />
          </div>
        )}
        <Panel title={t.progress} className={pupils.length > 0 ? "max-md:order-first" : ""}>
          <div className="flex flex-col gap-4">
            <p role="status" className="text-lg font-bold">
              {t.summary(pupils.length, finished)}
            </p>
            <div className="flex flex-wrap gap-2 *:flex-auto">
              <ReportLink session={session} />
              {!outcome && <Door session={session} />}
              {!outcome && <End session={session} texts={t.close} />}
            </div>
            <SamePupil session={session} />
            <Pupils
              session={session}
              detail={(pupil) => <Progress done={doneBy(pupil)} of={rounds} />}
            />
          </div>
        </Panel>
      </div>
    </Page>
  );
}

function Progress({ done, of }: { done: number; of: number }): ReactNode {
  const t = useMessages(progressMessages);
  return (
    <div className="flex items-center gap-2 whitespace-nowrap tabular-nums">
      <span className="h-2 max-w-72 flex-1 overflow-hidden rounded-full bg-line">
        <span
          className={`block h-full transition-[width] ${done >= of ? "bg-success" : "bg-plum-ink"}`}
          style={{ width: `${(100 * done) / of}%` }}
        />
      </span>
      {t.done(done, of)}
      <Check className={`size-4 shrink-0 text-success ${done >= of ? "" : "invisible"}`} />
    </div>
  );
}
