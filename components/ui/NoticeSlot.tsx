import type { ReactNode } from "react";
import { useFollowing } from "@/store/following";

function register(slot: HTMLElement | null): (() => void) | undefined {
  if (!slot) return undefined;
  useFollowing.setState(({ slots }) => ({ slots: [...slots, slot] }));
  return () =>
    useFollowing.setState(({ slots }) => ({ slots: slots.filter((each) => each !== slot) }));
}

/**
 * The place where a followed room's notice appears. Position it over something that is not a
 * control, so that the notice blocks and shifts nothing.
 */
export function NoticeSlot({ className }: { className: string }): ReactNode {
  return <div ref={register} className={`@container empty:hidden ${className}`} />;
}
