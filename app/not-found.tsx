"use client";

import { optional } from "@/components/room/optional";

// Next puts this file in every page's scripts, so the screen itself is loaded only when needed.
export default optional(async () => (await import("@/components/pages/notices")).PageNotFound);
