import "@fontsource-variable/cinzel";
import "@fontsource-variable/karla";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AppearanceProvider } from "@/components/AppearanceProvider";
import { FollowRooms } from "@/components/following/FollowRooms";
import { InstallServiceWorker, ErrorBoundary, SendUploads } from "@/components/EveryPage";
import { appearanceFor, CATCH_UP_SCRIPT, THEME_COLOUR } from "@/lib/client/appearance";
import { APP_NAME, appMessages } from "@/lib/i18n/app";

/** Otherwise zod tries `new Function`, which the content security policy reports as a violation. */
const NO_EVAL_SCRIPT = "globalThis.__zod_globalConfig = { jitless: true };";

export const viewport: Viewport = { themeColor: THEME_COLOUR };

/** Each screen renders its own title, which follows the language and the turn. */
export async function generateMetadata(): Promise<Metadata> {
  const { description } = appMessages[appearanceFor(await headers()).locale];
  return {
    applicationName: APP_NAME,
    description,
    openGraph: { title: APP_NAME, description },
    icons: { icon: "/icons/icon.svg", apple: "/icons/apple.png" },
    appleWebApp: { title: APP_NAME },
  };
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const request = await headers();
  const served = appearanceFor(request);
  return (
    <html lang={served.locale} data-theme={served.theme} suppressHydrationWarning>
      <head>
        <script nonce={request.get("x-nonce") ?? undefined} suppressHydrationWarning>
          {NO_EVAL_SCRIPT + CATCH_UP_SCRIPT}
        </script>
      </head>
      <body>
        <AppearanceProvider served={served}>
          <ErrorBoundary>{children}</ErrorBoundary>
          <FollowRooms />
        </AppearanceProvider>
        <InstallServiceWorker />
        <SendUploads />
      </body>
    </html>
  );
}
