import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { rollMessages } from "@/lib/i18n/presenter";
import type { Command } from "@/lib/rooms/commands";
import { Join } from "./Join";
import { Badge, Searchable } from "./Pupils";
import { pupilsIn } from "./roll";

type Props = GameScreenProps & { url: string; onDone(): void };

/** The teacher's phone joins as any other does, and is picked here. So no secret is ever projected. */
export function Pairing({ session, url, onDone }: Props): ReactNode {
  const t = useMessages(rollMessages);
  const { view, send, pending } = session;
  const [picked, setPicked] = useState<number | null>(null);
  const remotes = view.presenting?.remotes ?? 0;

  async function finish(command: Command): Promise<void> {
    if (await send(command)) onDone();
  }

  return (
    <>
      {remotes > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-sunken p-3 font-bold">
          {t.paired(remotes)}
          <Button onClick={() => void finish({ type: "unpair" })}>{t.unpair}</Button>
        </div>
      )}
      <div className="flex items-start gap-x-6 gap-y-3 max-sm:flex-col max-sm:items-stretch">
        <Join
          code={view.code}
          url={url}
          locked={view.locked}
          className="w-44 self-start max-sm:self-center"
        />
        <div className="flex min-w-0 flex-1 flex-col gap-3">
          <ol className="list-decimal pl-5">
            {view.locked && <li>{t.unlockFirst}</li>}
            <li>{t.pairJoin}</li>
            <li>{t.pairPick}</li>
          </ol>
          <Searchable
            pupils={pupilsIn(view).reverse()}
            row={(pupil) => (
              <>
                <div className="flex items-center gap-2">
                  <Badge pupil={pupil} />
                  <Button
                    size="small"
                    aria-label={`${t.myPhone}: ${pupil.name}`}
                    aria-expanded={picked === pupil.face}
                    onClick={() => setPicked(picked === pupil.face ? null : pupil.face)}
                  >
                    {t.myPhone}
                  </Button>
                </div>
                {picked === pupil.face && (
                  <div className="my-1 flex flex-col gap-2 rounded-xl bg-sunken p-3">
                    <p>{t.pairHint}</p>
                    <Button
                      variant="primary"
                      disabled={pending !== null}
                      onClick={() =>
                        void finish({ type: "assign", seat: pupil.seat, to: "presenter" })
                      }
                    >
                      {t.pair}
                    </Button>
                  </div>
                )}
              </>
            )}
          />
        </div>
      </div>
    </>
  );
}
