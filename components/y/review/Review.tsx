import { Microscope } from "lucide-react";
import { useMemo, type ReactElement } from "react";
import type { ReviewProps } from "@/components/catalog/contract";
import { seatedPlayers } from "@/components/room/seated";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { yView } from "@/lib/games/y/schemas";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { recordOf } from "../notation/record";
import { analysisAddress } from "./address";
import { Study } from "./Study";

export default function Review({ view, seat }: ReviewProps): ReactElement {
  const t = useMessages(yReviewMessages);
  const record = useMemo(() => recordOf(view, yView.parse(view.state)), [view]);
  const address = useMemo(() => analysisAddress(record), [record]);
  const computer = seatedPlayers(view).find(({ player }) => player.kind === "computer")?.seat;
  return (
    <Study record={record} roles={{ you: seat, computer }} startsWithHeat={false}>
      <ButtonLink size="small" href={address}>
        <Microscope />
        {t.analysis}
      </ButtonLink>
    </Study>
  );
}
