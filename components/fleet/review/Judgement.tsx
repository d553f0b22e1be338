import { Check, Star, TriangleAlert, X, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Card } from "@/components/review/parts";
import { useMessages } from "@/hooks/useMessages";
import {
  gradeOf,
  qualityOf,
  type Grade,
  type JudgedShot,
  type JudgedVolley,
} from "@/lib/games/fleet/review/volleys";
import { hitsIn } from "@/lib/games/fleet/shots";
import { chartMessages } from "@/lib/i18n/fleet";
import { fleetReviewMessages } from "@/lib/i18n/fleet-review";
import { cellName } from "../board/Chart";
import { useFigures } from "./useFigures";

const LOOKS: Record<Grade, { Icon: LucideIcon; colour: string }> = {
  best: { Icon: Star, colour: "text-success" },
  good: { Icon: Check, colour: "text-success" },
  weak: { Icon: TriangleAlert, colour: "text-brass-ink" },
  wasted: { Icon: X, colour: "text-danger" },
};

/** A result with less chance than this is called lucky if it hit, and unlucky if it missed. */
const UNLIKELY = 0.3;

type Props = { at: number; volley: JudgedVolley | undefined; salvo: boolean };

/** Compares one shot or salvo with the best one, in words. */
export function Judgement({ at, volley, salvo }: Props): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const [first] = volley?.shots ?? [];
  return (
    <Card role="status" className={`text-sm lg:col-start-2 ${salvo ? "min-h-44" : "min-h-24"}`}>
      <h2 className="font-display text-base font-bold">
        {at === 0 ? t.opening : salvo ? t.salvo(at) : t.shot(at)}
      </h2>
      {at === 0 ? (
        <p>{t.openingText}</p>
      ) : volley && first ? (
        salvo ? (
          <Salvo volley={volley} />
        ) : (
          <Single judged={first} volley={volley} />
        )
      ) : (
        <p>{t.waiting}</p>
      )}
    </Card>
  );
}

function Single({ judged, volley }: { judged: JudgedShot; volley: JudgedVolley }): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const { chance } = useFigures();
  const isBest = gradeOf(qualityOf(judged)) === "best";
  const hit = judged.shot.outcome !== "miss";
  const surprise = (hit ? judged.chance : 1 - judged.chance) < UNLIKELY;
  return (
    <>
      <Line judged={judged} />
      <p>
        {isBest
          ? t.noBetter
          : t.better(volley.best.map(cellName).join(", "), chance(judged.bestChance))}{" "}
        {surprise && (hit ? t.lucky : t.unlucky)}
      </p>
    </>
  );
}

function Salvo({ volley: { shots } }: { volley: JudgedVolley }): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const { hits } = useFigures();
  const total = (figure: "chance" | "bestChance"): string =>
    hits(shots.reduce((sum, shot) => sum + shot[figure], 0));
  return (
    <>
      {shots.map((judged) => (
        <Line key={cellName(judged.shot.cell)} judged={judged} compared />
      ))}
      <p>{t.worth(total("chance"), total("bestChance"), hitsIn(shots.map(({ shot }) => shot)))}</p>
    </>
  );
}

type LineProps = { judged: JudgedShot; compared?: boolean };

/** One shot's grade. `compared` also names the better cell, since each shot of a salvo has its own. */
function Line({ judged, compared = false }: LineProps): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const { marks } = useMessages(chartMessages);
  const { chance } = useFigures();
  const grade = gradeOf(qualityOf(judged));
  const { Icon, colour } = LOOKS[grade];
  return (
    <p className="flex items-center justify-between gap-2">
      <span>
        <b>{`${cellName(judged.shot.cell)}, ${marks[judged.shot.outcome]}`}</b>
        {compared && grade !== "best"
          ? ` · ${t.passedUp(chance(judged.chance), cellName(judged.bestCell), chance(judged.bestChance))} `
          : ` · ${t.chance(chance(judged.chance))} `}
      </span>
      <b className={`flex shrink-0 items-center gap-1 ${colour}`}>
        <Icon className="size-4" />
        {t.grades[grade]}
      </b>
    </p>
  );
}
