import type { ReactNode } from "react";
import { Rating, signed } from "@/components/profile/Rating";
import type { Participant } from "@/lib/api/records";

type Props = { rating: NonNullable<Participant["rating"]> };

/** A rating after a match, and what the match did to it. */
export function RatingChange({ rating }: Props): ReactNode {
  return (
    <b className="shrink-0 text-ink tabular-nums">
      <Rating {...rating} />{" "}
      <span className={rating.change < 0 ? "text-danger" : "text-success"}>
        {signed(rating.change)}
      </span>
    </b>
  );
}
