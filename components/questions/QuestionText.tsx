import { useLayoutEffect, useRef, type ReactNode } from "react";
import { piecesOf } from "@/lib/games/questions/markup";
import type * as formula from "./formula";

const CODE = "bg-sunken font-mono text-ink whitespace-pre-wrap [font-variant-ligatures:none]";

/** A question, an option or an explanation, with its code and its formulas. */
export function QuestionText({ text }: { text: string }): ReactNode {
  return piecesOf(text).map((piece, index) => {
    if (piece.kind === "words") return piece.text;
    if (piece.kind === "formula") {
      return <Formula key={`${index} ${piece.isBlock} ${piece.text}`} {...piece} />;
    }
    const shape = piece.isBlock
      ? "my-1 block rounded-lg px-[0.7em] py-[0.35em] text-left text-[0.8em] leading-[1.25] font-normal [tab-size:2]"
      : "rounded px-0.5 text-[0.92em]";
    return (
      <code key={index} dir="ltr" className={`${CODE} ${shape}`}>
        {piece.text}
      </code>
    );
  });
}

let drawing: Promise<typeof formula> | null = null;

/** It shows the LaTeX itself until the code that draws it has come, and if it cannot be drawn. */
function Formula({ text, isBlock }: { text: string; isBlock: boolean }): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Once it has come, this runs before the next paint, so that an option does not flicker at its reveal.
    (drawing ??= import("./formula"))
      .then(({ drawFormula }) => place.current?.replaceChildren(drawFormula(text, isBlock)))
      .catch(() => (drawing = null));
  }, [text, isBlock]);
  return (
    <span
      ref={place}
      dir="ltr"
      className={`max-w-full overflow-x-auto overflow-y-hidden py-0.5 ${isBlock ? "block" : "inline-block align-middle"}`}
    >
      {text}
    </span>
  );
}
