import type { ReactNode } from "react";
import { AnalysisPage } from "@/components/y/review/AnalysisPage";

export default function Page(): ReactNode {
  return <AnalysisPage />;
}
