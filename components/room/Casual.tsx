import { Suspense, type ReactNode } from "react";
import type { GameBox } from "@/components/catalog/contract";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { ratedMessages } from "@/lib/i18n/rated";
import { useMe } from "@/store/me";

type Props = { box: GameBox; casual: boolean; onChange(casual: boolean): void };

/** What makes a game rated, and an account's way to keep it from being so. */
export function Casual({ box, casual, onChange }: Props): ReactNode {
  const t = useMessages(ratedMessages);
  if (useMe()?.player?.kind !== "account") return null;
  const usual = box.ownPace ? t.whatRatesUnclocked : t.whatRates;
  const hint = <Suspense>{box.WhatRates ? <box.WhatRates /> : usual}</Suspense>;
  return <Switch label={t.casual} hint={hint} checked={casual} onChange={onChange} />;
}
