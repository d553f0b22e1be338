import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";

/** Every page is rendered per request, for its nonce, so a prefetch would only cost a request. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <OnItsWay />
    </NextLink>
  );
}

function OnItsWay(): ReactNode {
  return useLinkStatus().pending && <Underway />;
}

/** The old page stays until the new one has arrived, so on a slow link this answers the tap. */
export function Underway(): ReactNode {
  return createPortal(
    <div className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-creep bg-brass-light" />,
    document.body,
  );
}
