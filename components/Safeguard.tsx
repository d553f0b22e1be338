"use client";

import { catchError } from "next/error";
import { PageFailed } from "@/components/pages/failures";

/**
 * It is in the layout, and not an `error.tsx`, so that every page shares one copy of the code of
 * the bar and the buttons.
 */
export const Safeguard = catchError(() => <PageFailed />);
