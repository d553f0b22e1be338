import type { ComponentProps, ReactNode } from "react";
import { Button, ButtonLink } from "./Button";

type Props = ComponentProps<typeof ButtonLink> & { online: boolean };

/** The way to a page that needs the server, closed where online play is off. */
export function OnlineLink({ online, ...link }: Props): ReactNode {
  return online ? (
    <ButtonLink {...link} />
  ) : (
    <Button variant={link.variant} size={link.size} disabled>
      {link.children}
    </Button>
  );
}
