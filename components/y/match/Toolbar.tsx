import {
  Download,
  Lightbulb,
  SlidersHorizontal,
  Undo2,
  Upload,
  type LucideIcon,
} from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, useState, type ReactElement } from "react";
import { NewGame } from "@/components/room/NewGame";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { YView } from "@/lib/games/y/schemas";
import { yMatchMessages } from "@/lib/i18n/y";
import { parts } from "../lazyParts";

const ExportDialog = dynamic(async () => (await import("../notation/ExportDialog")).ExportDialog);
const ImportDialog = dynamic(async () => (await import("../notation/ImportDialog")).ImportDialog);

type ToolProps = { Icon: LucideIcon; label: string; onPress: (() => void) | null | undefined };

/** A toolbar button. It uses `aria-disabled`, because `disabled` would lose the focus after the last undo. */
function Tool({ Icon, label, onPress }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
      className="flex h-12 flex-auto flex-col items-center justify-center gap-0.5 rounded-xl px-1 text-xs leading-none font-bold whitespace-nowrap select-none only:flex-row only:gap-2 only:text-sm hover:bg-current/10 aria-disabled:cursor-default aria-disabled:opacity-40 aria-disabled:hover:bg-transparent [@media(height<41rem)]:only:h-10"
    >
      <Icon className="size-5" />
      {label}
    </button>
  );
}

type Props = GameScreenProps & { state: YView; className: string | undefined };

export function Toolbar({ session, state, className }: Props): ReactElement {
  const { view, device, replay } = session;
  const t = useMessages(yMatchMessages);
  const [open, setOpen] = useState<"new" | "import" | "export" | null>(null);
  // The import's text is kept here, so that a stray tap outside the dialog does not lose it.
  const [typed, setTyped] = useState("");
  const close = (): void => setOpen(null);
  return (
    <div className={className}>
      <div className="flex rounded-xl border border-line bg-paper shadow-card">
        {device && <Tool Icon={Undo2} label={t.undo} onPress={device.undo} />}
        {device && !device.shared && (
          <Tool Icon={Lightbulb} label={t.hint} onPress={device.hint?.ask} />
        )}
        {device && (
          <Tool Icon={SlidersHorizontal} label={t.newGame} onPress={() => setOpen("new")} />
        )}
        {device && <Tool Icon={Upload} label={t.import} onPress={() => setOpen("import")} />}
        <Tool Icon={Download} label={t.export} onPress={() => setOpen("export")} />
      </div>
      {device && open === "new" && (
        <NewGame parts={parts} gameId={view.game} device={device} onClose={close} />
      )}
      <Suspense>
        {device && open === "import" && (
          <ImportDialog device={device} typed={typed} onType={setTyped} onClose={close} />
        )}
        {open === "export" && (
          <ExportDialog view={replay?.end ?? view} yen={state.yen} onClose={close} />
        )}
      </Suspense>
    </div>
  );
}
