import type { ReactNode } from "react";
import { createPortal } from "react-dom";

/** The old page stays until the new one has arrived, so on a slow link this answers the tap. */
export function Underway(): ReactNode {
  return createPortal(
    <div className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-creep bg-brass-light" />,
    document.body,
  );
}
