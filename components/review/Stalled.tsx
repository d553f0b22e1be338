import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { reviewMessages } from "@/lib/i18n/review";

/** For a review whose worker has failed. */
export function Stalled({ retry }: { retry(): void }): ReactNode {
  const t = useMessages(reviewMessages);
  const app = useMessages(appMessages);
  return (
    <p role="alert" className="flex items-center justify-between gap-3 font-bold text-danger">
      {t.stalled}
      <Button size="small" className="shrink-0" onClick={retry}>
        {app.retry}
      </Button>
    </p>
  );
}
