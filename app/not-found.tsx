"use client";

import { optional } from "@/components/room/optional";

// Next puts this file in every page, so the screen itself is left until it is needed.
export default optional(async () => (await import("@/components/pages/notices")).PageNotFound);
