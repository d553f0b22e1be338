import type { ReactElement } from "react";
import { ResultPanel } from "@/components/room/ResultPanel";
import { isBot, playerName } from "@/components/room/seated";
import { adoptFocus } from "@/components/ui/focus";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { hitsIn, salvosIn } from "@/lib/games/fleet/shots";
import { battleMessages } from "@/lib/i18n/fleet";
import type { Waters } from "../board/waters";

type Props = GameScreenProps & { near: Waters; far: Waters };

export function Result({ session, near, far }: Props): ReactElement {
  const t = useMessages(battleMessages);
  const percent = new Intl.NumberFormat(useLocale(), { style: "percent" });
  const { view } = session;

  function reason(): string | undefined {
    const winner = view.outcome?.winners[0];
    if (view.outcome?.reason !== "fleet-sunk" || winner === undefined) return undefined;
    if (view.seat === null) return t.sankAll;
    return winner === view.seat ? t.youSankAll : t.yoursSank;
  }

  const shooters = [
    { seat: near.seat, shots: far.shots },
    { seat: far.seat, shots: near.shots },
  ];
  const inSalvos = shooters.some(({ shots }) => salvosIn(shots) > 0);
  return (
    <div ref={adoptFocus} tabIndex={-1} className="outline-none">
      <ResultPanel session={session} reason={reason()}>
        {shooters.some(({ shots }) => shots.length > 0) && (
          <table className="w-full table-fixed text-center text-sm tabular-nums">
            <thead className="text-xs">
              <tr>
                <th scope="col" className={inSalvos ? "w-1/4" : "w-[30%]"}>
                  <span className="sr-only">{t.player}</span>
                </th>
                {[...(inSalvos ? [t.salvos] : []), t.shots, t.hits, t.accuracy].map((heading) => (
                  <th key={heading} scope="col" className="font-normal">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="font-bold">
              {shooters.map(({ seat, shots }) => {
                const hits = hitsIn(shots);
                return (
                  <tr key={seat} className="border-t border-current/15">
                    <th scope="row" className="py-0.5 text-left">
                      <Name bot={isBot(view.players[seat])}>
                        {seat === view.seat ? t.you : playerName(view, seat)}
                      </Name>
                    </th>
                    {inSalvos && <td>{salvosIn(shots)}</td>}
                    <td>{shots.length}</td>
                    <td>{hits}</td>
                    <td>{shots.length > 0 ? percent.format(hits / shots.length) : "—"}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </ResultPanel>
    </div>
  );
}
