import { Download } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import type { Play } from "@/lib/games/y/play";
import { yenOf, ygnOf } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { tableTexts } from "@/lib/i18n/y";
import { variantTexts } from "@/lib/i18n/y-variants";
import { TextsDialog } from "../notation/TextsDialog";

type Props = {
  /** The game, or the line that has left it. */
  record: GameRecord;
  shown: Play;
  children: ReactNode;
};

/** The rule in force where it is not the classic one, and the ways in and out. */
export function Tools({ record, shown, children }: Props): ReactElement {
  const t = useMessages(tableTexts);
  const { names, rules } = useMessages(variantTexts);
  const [openedAt, setOpenedAt] = useState<number | null>(null);
  const { variant } = shown;
  return (
    <>
      <div className="flex flex-wrap gap-1.5 *:grow *:px-2!">
        {children}
        <Button size="small" onClick={() => setOpenedAt(Date.now())}>
          <Download />
          {t.export}
        </Button>
      </div>
      {variant !== "classic" && (
        <p className="text-sm text-ink-soft">
          <Chip>{names[variant]}</Chip> {rules[variant]}
        </p>
      )}
      {openedAt !== null && (
        <TextsDialog
          ygn={ygnOf(record)}
          yen={yenOf(shown)}
          at={openedAt}
          onClose={() => setOpenedAt(null)}
        />
      )}
    </>
  );
}
