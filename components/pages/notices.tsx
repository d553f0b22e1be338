"use client";

import { useEffect, type ReactNode } from "react";
import { GAMES } from "@/components/catalog/games";
import { JoinByCode } from "@/components/home/JoinByCode";
import { PlayComputer } from "@/components/home/PlayComputer";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { noticeMessages } from "@/lib/i18n/notices";
import { GoHome, reload } from "./failures";

function PlayHere(): ReactNode {
  const { playComputer } = useMessages(appMessages);
  const locale = useLocale();
  return (
    <fieldset className="flex flex-col gap-3">
      <legend className="mb-2 text-center eyebrow text-brass-ink">{playComputer}</legend>
      {GAMES.filter(({ onDevice }) => onDevice).map(({ id, texts }) => (
        <PlayComputer key={id} gameId={id} label={texts[locale].name} />
      ))}
    </fieldset>
  );
}

export function PageNotFound(): ReactNode {
  const t = useMessages(noticeMessages);
  return (
    <Notice title={t.pageNotFound} hint={t.pageNotFoundHint}>
      <GoHome variant="primary" />
    </Notice>
  );
}

export function RoomNotFound(): ReactNode {
  const t = useMessages(noticeMessages);
  return (
    <Notice title={t.roomNotFound} hint={t.roomNotFoundHint}>
      <JoinByCode />
      <GoHome />
    </Notice>
  );
}

export function TooManyCodes({ retry }: { retry(): void }): ReactNode {
  const t = useMessages(noticeMessages);
  const app = useMessages(appMessages);
  return (
    <Notice title={t.tooManyCodes} hint={t.tooManyCodesHint}>
      <div className="flex gap-3 *:flex-auto">
        <Button onClick={retry}>{app.retry}</Button>
        <GoHome />
      </div>
    </Notice>
  );
}

export function OnlineOff(): ReactNode {
  const t = useMessages(homeMessages);
  return (
    <Notice title={t.onlineOff} hint={t.onlineOffHint}>
      <PlayHere />
      <GoHome />
    </Notice>
  );
}

/** Says that the server cannot be reached, or with `refusal`, why it would not answer. */
export function Unreachable({ refusal, retry }: { refusal?: string; retry(): void }): ReactNode {
  const t = useMessages(noticeMessages);
  const app = useMessages(appMessages);
  return (
    <Notice title={refusal ? t.busy : t.offline} hint={refusal ?? t.offlineHint}>
      <PlayHere />
      <div className="flex gap-3 *:flex-auto">
        <Button onClick={retry}>{app.retry}</Button>
        <GoHome />
      </div>
    </Notice>
  );
}

/** What the service worker shows in place of any page that needs the server. */
export function OfflinePage(): ReactNode {
  useEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return <Unreachable retry={reload} />;
}
