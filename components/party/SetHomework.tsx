import { CalendarClock } from "lucide-react";
import { useState, type ReactNode } from "react";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { setHomeworkMessages } from "@/lib/i18n/set-homework";

const HomeworkForm = optional(async () => (await import("./HomeworkForm")).HomeworkForm);

/** The button on a pack's page that sets it as homework. */
export function SetHomework({ pack, total }: { pack: string; total: number }): ReactNode {
  const t = useMessages(setHomeworkMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2 rounded-2xl border border-line bg-paper p-4 shadow-card sm:px-6">
      <p className="flex-[100_1_16rem]">{t.hint}</p>
      <Button className="grow" onClick={() => setOpen(true)}>
        <CalendarClock />
        {t.set}
      </Button>
      {isOpen && <HomeworkForm pack={pack} total={total} onClose={() => setOpen(false)} />}
    </div>
  );
}
