import type { MetadataRoute } from "next";
import { THEME_COLOUR } from "@/lib/client/appearance";
import { APP_NAME, appMessages } from "@/lib/i18n/app";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: APP_NAME,
    short_name: APP_NAME,
    description: appMessages.en.description,
    start_url: "/",
    display: "standalone",
    categories: ["games"],
    background_color: THEME_COLOUR,
    theme_color: THEME_COLOUR,
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
