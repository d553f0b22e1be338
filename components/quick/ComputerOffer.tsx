import { Users } from "lucide-react";
import { useId, type ReactNode } from "react";
import type { GameBox } from "@/components/catalog/contract";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { LEVELS, type Level } from "@/lib/games/game";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { quickMessages } from "@/lib/i18n/quick";

type Props = { box: GameBox; busy: boolean; onChoose(level: Level): Promise<void> };

export function ComputerOffer({ box, busy, onChoose }: Props): ReactNode {
  const t = useMessages(quickMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const titleId = useId();
  return (
    <div role="group" aria-labelledby={titleId} className="border-t border-line pt-4 text-center">
      <h2 id={titleId} className="text-lg leading-tight font-bold text-balance">
        {t.offer}
      </h2>
      <p className="text-sm text-ink-soft">{t.stillLooking}</p>
      <div className="mt-3 grid grid-cols-4 gap-2">
        {LEVELS.map((level) => (
          <Button
            key={level}
            variant="primary"
            className="px-1! max-sm:text-sm"
            disabled={busy}
            onClick={() => void onChoose(level)}
          >
            {levels[level]}
          </Button>
        ))}
      </div>
      {box.simulated && <p className="mt-3 text-xs text-ink-soft">{simulated}</p>}
      <ButtonLink variant="quiet" href={`/new/${box.id}`} className="mt-2 -mb-2 w-full">
        <Users />
        {t.invite}
      </ButtonLink>
    </div>
  );
}
