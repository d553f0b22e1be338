import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { whatRatesY } from "@/lib/i18n/y-rules";

export default function WhatRates(): ReactNode {
  return useMessages(whatRatesY);
}
