import type { ReactNode } from "react";

/** Holds the name's place in a sentence, wherever the language puts it. */
const SLOT = "\ufffc";

type Props = { children: string; className?: string };

/** A player's name, which can neither reorder the text around it nor outgrow its place. */
export function Name({ children, className = "" }: Props): ReactNode {
  return (
    <bdi className={`inline-block max-w-full min-w-0 truncate align-bottom ${className}`}>
      {children}
    </bdi>
  );
}

/** A sentence with a name in it. */
export function Named({ text, name }: { text(name: string): string; name: string }): ReactNode {
  const [before, after] = text(SLOT).split(SLOT);
  return (
    <>
      {before}
      <Name>{name}</Name>
      {after}
    </>
  );
}
