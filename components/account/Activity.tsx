import {
  Ban,
  Bot,
  BotOff,
  Download,
  KeyRound,
  LogIn,
  LogOut,
  Luggage,
  PenLine,
  ShieldAlert,
  Sparkles,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { MatchRow } from "@/components/profile/MatchRow";
import { Panel } from "@/components/ui/Page";
import { Paged } from "@/components/ui/Paged";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import type { ActivityEntry, ActivityType } from "@/lib/api/account";
import { accountMessages } from "@/lib/i18n/account";

const ICONS: Record<ActivityType, LucideIcon> = {
  registered: Sparkles,
  "signed-in": LogIn,
  "wrong-password": ShieldAlert,
  "signed-out": LogOut,
  "signed-out-everywhere": LogOut,
  "password-changed": KeyRound,
  "password-reset": KeyRound,
  renamed: PenLine,
  "guest-merged": Luggage,
  "data-exported": Download,
  "bot-created": Bot,
  "bot-token-replaced": KeyRound,
  "bot-token-revoked": Ban,
  "bot-deleted": BotOff,
};

export function Activity(): ReactNode {
  const t = useMessages(accountMessages);
  return (
    <Panel title={t.activity}>
      <Paged
        path="/api/account/activity"
        query={{ limit: 8 }}
        label={t.activity}
        rows={({ activity }) => activity.map((entry, index) => <Row key={index} entry={entry} />)}
      />
    </Panel>
  );
}

function Row({ entry }: { entry: ActivityEntry }): ReactNode {
  const t = useMessages(accountMessages);
  if (entry.type === "match") return <MatchRow match={entry.match} />;
  const Icon = ICONS[entry.type];
  return (
    <li
      className={`flex items-center gap-3 py-2 ${entry.type === "wrong-password" ? "text-danger" : ""}`}
    >
      <span className="grid size-11 shrink-0 place-items-center rounded-full bg-sunken">
        <Icon className="size-5" />
      </span>
      <div className="min-w-0 leading-snug">
        <p className="font-bold">{t.happenings[entry.type]}</p>
        <p className="text-sm text-ink-soft">
          <When at={entry.at} />
          {entry.device && ` · ${entry.device}`}
        </p>
      </div>
    </li>
  );
}
