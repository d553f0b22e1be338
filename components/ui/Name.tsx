import { Bot } from "lucide-react";
import type { ReactNode } from "react";

/** A placeholder that marks where a translation puts the name in its sentence. */
const SLOT = "\ufffc";

/** The label of the bot icon, which is the same in every language. */
const BOT = "Bot";

type Props = { children: string; bot?: boolean; className?: string };

/** A player's name. It is truncated to fit, and right-to-left text in it cannot reorder its neighbours. */
export function Name({ children, bot, className = "" }: Props): ReactNode {
  return (
    <bdi className={`inline-block max-w-full min-w-0 truncate align-bottom ${className}`}>
      {/* The icon comes first, so that a long name cannot push it out of sight. */}
      {bot && (
        <span role="img" aria-label={BOT} title={BOT}>
          <Bot className="mr-[0.2em] inline size-[1.15em] align-[-0.2em]" />
        </span>
      )}
      {children}
    </bdi>
  );
}

type NamedProps = { text(name: string): string; name: string; bot?: boolean };

/** A sentence with a name in it. */
export function Named({ text, name, bot }: NamedProps): ReactNode {
  const [before, after] = text(SLOT).split(SLOT);
  return (
    <>
      {before}
      <Name bot={bot}>{name}</Name>
      {after}
    </>
  );
}
