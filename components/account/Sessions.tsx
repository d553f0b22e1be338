import { MonitorSmartphone } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Panel } from "@/components/ui/Page";
import { Pending } from "@/components/ui/Pending";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { SessionView } from "@/lib/api/account";
import { postPassword } from "@/lib/client/account";
import { api } from "@/lib/client/api";
import { accountMessages } from "@/lib/i18n/account";
import type { FormResult } from "./AccountForm";
import { PasswordDialog } from "./fields";
import { clearEndedSession, SignOut } from "./SignOut";

type Props = { changes: number; onChanged(): void; onLeft(): void };
type Ending = { everywhere: true } | { sessionId: string; device: string };

export function Sessions({ changes, onChanged, onLeft }: Props): ReactNode {
  const t = useMessages(accountMessages);
  const [ending, setEnding] = useState<Ending | null>(null);
  const one = ending && "sessionId" in ending ? ending : null;

  async function end(password: string): Promise<FormResult> {
    const which = one ? { sessionId: one.sessionId } : { everywhere: true };
    const reply = await postPassword(api, "/api/account/logout", { ...which, password });
    if (!reply.ok) return reply;
    if (one) onChanged();
    else await clearEndedSession("signed-out").then(onLeft);
    setEnding(null);
    return reply;
  }

  return (
    <Panel title={t.sessions}>
      <List key={changes} onEnd={setEnding} />
      <div className="mt-3 flex flex-wrap gap-3 *:flex-auto">
        <SignOut onLeft={onLeft} />
        <Button onClick={() => setEnding({ everywhere: true })}>{t.signOutEverywhere}</Button>
      </div>
      {ending && (
        <PasswordDialog
          title={one ? one.device : t.signOutEverywhere}
          action={one ? t.end : t.endAll}
          onConfirm={end}
          onClose={() => setEnding(null)}
        >
          <p>{one ? t.endHint : t.endAllHint}</p>
        </PasswordDialog>
      )}
    </Panel>
  );
}

function List({ onEnd }: { onEnd(ending: Ending): void }): ReactNode {
  const t = useMessages(accountMessages);
  const { value, ...asking } = useReply("/api/account/sessions");
  if (!value) return <Pending {...asking} />;
  const deviceOf = ({ device }: SessionView): string => device ?? t.program;
  return (
    <ul aria-label={t.sessions} className="flex flex-col gap-2">
      {value.sessions.map((session) => (
        <li
          key={session.id}
          className="flex items-center gap-3 rounded-xl border border-line bg-raised p-3"
        >
          <MonitorSmartphone className="shrink-0 text-brass-ink max-sm:hidden" />
          <div className="min-w-0 flex-1 text-sm leading-snug text-ink-soft">
            <p className="text-base font-bold text-ink">{deviceOf(session)}</p>
            <p>
              {t.started} <When at={session.startedAt} />
            </p>
            {!session.current && (
              <p>
                {t.used} <When at={session.usedAt} />
              </p>
            )}
          </div>
          {session.current ? (
            <Chip>{t.thisDevice}</Chip>
          ) : (
            <Button
              size="small"
              aria-label={`${t.end}: ${deviceOf(session)}`}
              onClick={() => onEnd({ sessionId: session.id, device: deviceOf(session) })}
            >
              {t.end}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
