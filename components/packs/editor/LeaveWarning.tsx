import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Confirm } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { useUnloadWarning } from "@/hooks/useUnloadWarning";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { useUnsaved } from "@/store/deviceStore";

/** While it is rendered, closing the tab or following a link asks first. */
export function LeaveWarning(): ReactNode {
  const t = useMessages(editorMessages);
  const router = useRouter();
  const notKept = useUnsaved();
  const [destination, setDestination] = useState<string | null>(null);

  useUnloadWarning(true);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function intercept(event: MouseEvent): void {
      const link = event.target instanceof Element && event.target.closest("a");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setDestination(link.pathname + link.search);
    }
    addEventListener("click", intercept, { signal, capture: true });
    return () => listening.abort();
  }, []);

  if (destination === null) return null;
  return (
    <Confirm
      title={t.leaveTitle}
      yes={t.leave}
      no={t.stay}
      onYes={() => router.push(destination)}
      onNo={() => setDestination(null)}
    >
      <p>{notKept ? t.notKept : t.leaveHint}</p>
    </Confirm>
  );
}
