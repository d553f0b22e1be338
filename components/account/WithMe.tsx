import { useEffect, useState, type ReactNode } from "react";
import { Unreachable } from "@/components/pages/notices";
import { Page, Panel } from "@/components/ui/Page";
import { Pending } from "@/components/ui/Pending";
import { useFailureText } from "@/components/ui/useFailureText";
import type { MeReply } from "@/lib/api/account";
import type { FailureReason } from "@/lib/client/api";
import { onWaking } from "@/lib/client/waking";
import { useMeStore } from "@/store/me";
import { refreshMeAfterUploads } from "@/store/uploading";
import { AccountsOff } from "./notices";

type Props = { title: string; children(me: MeReply): ReactNode };

/**
 * Renders its children once the server has said who is playing. It asks on opening, and whenever
 * the tab wakes.
 */
export function WithMe({ title, children }: Props): ReactNode {
  const textOf = useFailureText();
  const me = useMeStore((state) => state.me);
  const [asked, setAsked] = useState<FailureReason | "answered" | null>(null);
  const [tries, setTries] = useState(0);
  const again = (): void => setTries((count) => count + 1);

  useEffect(() => {
    const listening = new AbortController();
    void refreshMeAfterUploads().then((reply) => {
      setAsked(reply.ok || reply.reason === "unauthorized" ? "answered" : reply.reason);
    });
    onWaking(again, listening.signal);
    return () => listening.abort();
  }, [tries]);

  if (me?.accounts === "off") return <AccountsOff why="off" />;
  // A visitor may have become a guest since the stored answer, so "nobody" needs a fresh one.
  if (me && (me.player || asked === "answered")) return children(me);
  if (asked && asked !== "answered") {
    return <Unreachable refusal={asked === "offline" ? undefined : textOf(asked)} retry={again} />;
  }
  return (
    <Page title={title}>
      <h1 className="sr-only">{title}</h1>
      <Panel>
        <Pending failure={null} again={again} />
      </Panel>
    </Page>
  );
}
