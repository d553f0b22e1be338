import "@fontsource-variable/cinzel";
import "@fontsource-variable/karla";
import "./globals.css";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AppearanceProvider } from "@/components/AppearanceProvider";
import { appearanceFor, CATCH_UP_SCRIPT } from "@/lib/client/appearance";

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const request = await headers();
  const served = appearanceFor(request);
  return (
    <html lang={served.locale} data-theme={served.theme} suppressHydrationWarning>
      <head>
        <script nonce={request.get("x-nonce") ?? undefined} suppressHydrationWarning>
          {CATCH_UP_SCRIPT}
        </script>
      </head>
      <body>
        <AppearanceProvider served={served}>{children}</AppearanceProvider>
      </body>
    </html>
  );
}
