import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { yRatedMessages } from "@/lib/i18n/y-rules";

export default function WhatRates(): ReactNode {
  return useMessages(yRatedMessages);
}
