import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";

/**
 * A link that does not prefetch. Every page is rendered per request, for its CSP nonce, so a
 * prefetch would only waste a request.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <ProgressWhilePending />
    </NextLink>
  );
}

function ProgressWhilePending(): ReactNode {
  return useLinkStatus().pending && <NavigationProgress />;
}

/**
 * A progress bar along the top of the window. The old page stays until the new one has loaded, so
 * on a slow connection this shows that the tap was received.
 */
export function NavigationProgress(): ReactNode {
  return createPortal(
    <div className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-creep bg-brass-light" />,
    document.body,
  );
}
