import type { ReactNode } from "react";
import { letterOf } from "@/lib/questions/packs/letters";

const COLOURS = ["bg-tile-1", "bg-tile-2", "bg-tile-3", "bg-tile-4", "bg-tile-5", "bg-tile-6"];

/** A circle, a diamond, a square, a triangle, a cross and a shield. Each has room for a letter. */
const SHAPES = [
  "[clip-path:circle(46%)]",
  "[clip-path:polygon(50%_0,100%_50%,50%_100%,0_50%)]",
  "[clip-path:inset(10%_round_8%)]",
  "pt-[0.45em] [clip-path:polygon(50%_0,100%_94%,0_94%)]",
  "[clip-path:polygon(27%_3%,73%_3%,73%_27%,97%_27%,97%_73%,73%_73%,73%_97%,27%_97%,27%_73%,3%_73%,3%_27%,27%_27%)]",
  "pb-[0.2em] [clip-path:polygon(8%_8%,92%_8%,92%_60%,50%_100%,8%_60%)]",
];

/** The class of an option's background colour, which goes under `text-on-navy`. */
export function optionColour(place: number): string {
  return COLOURS[place % COLOURS.length] ?? "";
}

type Props = {
  /** The option's place among its question's, from 0. */
  place: number;
  /** The mark lies on the option's own colour, so it is pale. */
  onTile?: boolean;
  /** Takes the place of the letter. */
  children?: ReactNode;
};

/** An option's letter, in its shape and colour. It grows with the text around it. */
export function OptionMark({ place, onTile = false, children }: Props): ReactNode {
  return (
    <span
      className={`grid size-[max(2rem,1.8em)] shrink-0 place-items-center text-[max(1rem,0.8em)] leading-none font-bold ${SHAPES[place % SHAPES.length]} ${onTile ? "bg-on-navy text-on-brass" : `text-on-navy ${optionColour(place)}`}`}
    >
      {children ?? letterOf(place)}
    </span>
  );
}
