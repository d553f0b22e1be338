import { useState, type ReactElement } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogFoot } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { emptyGame } from "@/lib/games/y/review/game-text";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { chosenRules } from "../chosenRules";
import { COLOUR_NAMES } from "..";
import { RulesForm } from "../rules";

type Props = { like: GameRecord; onLoad(record: GameRecord): void; onClose(): void };

export function NewBoard({ like, onLoad, onClose }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const { start, variant, swapRule } = like.play;
  const [rules, setRules] = useState<LooseRules>({ size: start.size, variant, swap: swapRule });
  return (
    <Dialog title={t.newBoard} onClose={onClose}>
      <RulesForm rules={rules} seatNames={useMessages(COLOUR_NAMES)} onChange={setRules} />
      <DialogFoot>
        <Button
          variant="primary"
          onClick={() => onLoad(emptyGame(chosenRules(rules), Math.random))}
        >
          {t.setUp}
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
