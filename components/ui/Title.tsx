import type { ReactNode } from "react";
import { APP_NAME } from "@/lib/i18n/app";

/** The tab's title. */
export function Title({ text }: { text?: string }): ReactNode {
  return <title>{text ? `${text} · ${APP_NAME}` : APP_NAME}</title>;
}
