import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { nameOf, type Cell } from "@/lib/games/y/board";
import { yMatchMessages } from "@/lib/i18n/y";
import { sameCell, stepFrom } from "./geometry";
import { isFree, type Scene } from "./scene";

const ARROWS = [
  ["ArrowLeft", ChevronLeft],
  ["ArrowUp", ChevronUp],
  ["ArrowDown", ChevronDown],
  ["ArrowRight", ChevronRight],
] as const;

type Props = {
  scene: Scene;
  aim: Cell;
  onAim(cell: Cell | null): void;
  onPlace(cell: Cell): void;
};

/**
 * Arrows that move the aim, and a button that places the stone. A second tap on the board never
 * places it, since that tap may be a correction that missed.
 */
export function AimPad({ scene, aim, onAim, onPlace }: Props): ReactElement {
  const t = useMessages(yMatchMessages);
  const { size } = scene;
  return (
    <div className="flex h-11 gap-1.5">
      {ARROWS.map(([key, Icon]) => (
        <Button
          key={key}
          size="icon"
          className="h-11 w-auto max-w-14 min-w-10 flex-1"
          aria-label={t.nudge[key]}
          onClick={() => onAim(stepFrom(size, aim, key))}
        >
          <Icon />
        </Button>
      ))}
      <Button
        variant="primary"
        className="ml-1 min-w-28 flex-2 px-1! whitespace-nowrap"
        disabled={!isFree(scene, aim)}
        onClick={() => onPlace(aim)}
      >
        {t.placeAt(nameOf(size, aim))}
      </Button>
    </div>
  );
}

export type Aiming = { aim: Cell | null; onAim(cell: Cell | null): void };

/** The cell that a touch is aiming at. It is cleared whenever `turn` changes. */
export function useAim<Turn>(turn: Turn): Aiming {
  const [aimed, setAimed] = useState<{ turn: Turn; cell: Cell } | null>(null);
  if (aimed && aimed.turn !== turn) setAimed(null);
  const aim = aimed?.cell ?? null;
  return {
    aim,
    onAim(cell) {
      if (!sameCell(cell, aim)) setAimed(cell && { turn, cell });
    },
  };
}
