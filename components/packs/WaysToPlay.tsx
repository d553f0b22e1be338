import type { ReactNode } from "react";
import { PACK_GROUPS } from "@/components/catalog/packs";
import { ModeCard } from "@/components/questions/ModeCard";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { Chip } from "@/components/ui/Chip";
import { Fold } from "@/components/ui/Fold";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { SharedPack } from "@/lib/api/packs";
import { missingKind } from "@/lib/i18n/pack-errors";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { gameSettings, useSettings } from "@/store/settings";

type Props = {
  pack: SharedPack;
  /** By a game's id, how many of the pack's questions it can ask. */
  usable: Readonly<Record<string, number>>;
  link: string;
};

/**
 * Lists every game that can deal from a pack. Each is started with the pack's link, which any
 * player may use.
 */
export function WaysToPlay({ pack, usable, link }: Props): ReactNode {
  const t = useMessages(ownPackMessages);
  const { unrated } = useMessages(packPlayMessages);
  const missing = useMessages(missingKind);
  const ways = PACK_GROUPS.flatMap(({ modes }) => modes).map((mode) => {
    const count = usable[mode.id] ?? 0;
    return { mode, count, lack: count === 0 ? missing[mode.needs ?? "kinds"] : undefined };
  });
  const isAnyPassedOver = ways.some(({ count }) => count > 0 && count < pack.total);
  const playableFirst = ways.toSorted((a, b) => Number(!b.lack) - Number(!a.lack));

  return (
    <div className="@container flex min-w-0 flex-col gap-4">
      <div className="grid gap-4 @xl:grid-cols-2 @4xl:grid-cols-3">
        {playableFirst.map(({ mode, count, lack }) => (
          <ModeCard key={mode.id} mode={mode} pack={link} lack={lack}>
            {!lack && (
              <p className="text-sm font-bold text-plum-ink">{t.usable(count, pack.total)}</p>
            )}
          </ModeCard>
        ))}
        <div className="self-start @4xl:col-span-2">
          <Levels />
          <p className="mt-3 text-center text-sm text-ink-soft">
            {isAnyPassedOver && t.passedOver} {unrated}
          </p>
        </div>
      </div>
    </div>
  );
}

function Levels(): ReactNode {
  const t = useMessages(ownPackMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const locale = useLocale();
  const settings = useSettings();
  const groups = PACK_GROUPS.map(({ id, texts }) => ({ id, ...texts[locale] }));
  return (
    <Fold
      title={t.computers}
      chips={groups.map(({ id, name }) => (
        <Chip key={id}>
          {name}: {levels[gameSettings(settings, id).level]}
        </Chip>
      ))}
    >
      {groups.map(({ id, name }) => (
        <ComputerLevel key={id} gameId={id} label={name} note={simulated} />
      ))}
    </Fold>
  );
}
