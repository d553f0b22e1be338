import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Caption, OptionsMenu } from "@/components/replay/topBar";
import { Frame, IconLink } from "@/components/ui/Frame";
import { useMessages } from "@/hooks/useMessages";
import { reviewMessages } from "@/lib/i18n/review";

type Props = {
  /** The game's name. */
  name: string;
  kind: string;
  /** Where the close button leads: the room or the replay. */
  back?: string;
  children: ReactNode;
};

/** The bar above a review or an analysis board. Its children fill a column below it. */
export function ReviewFrame({ name, kind, back, children }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  return (
    <Frame
      title={`${kind} · ${name}`}
      middle={<Caption name={name}>{kind}</Caption>}
      tools={
        <>
          <OptionsMenu />
          {back && (
            <IconLink href={back} label={t.close}>
              <X />
            </IconLink>
          )}
        </>
      }
    >
      {children}
    </Frame>
  );
}
