import type { ReactNode } from "react";
import { Loopback, ShareLink } from "@/components/room/ShareLink";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import { ownPackMessages } from "@/lib/i18n/packs-own";

export function Sharing({ name, url }: { name: string; url: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  return (
    <Panel title={t.share}>
      <div className="flex flex-col gap-3">
        <p className="text-sm text-ink-soft">{t.shareHint}</p>
        <ShareLink url={url} label={t.link} text={name} />
      </div>
      <Loopback url={url} />
    </Panel>
  );
}
