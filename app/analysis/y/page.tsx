import type { ReactNode } from "react";
import { Opening } from "@/components/pages/Opening";
import { analysisCover } from "@/components/y/covers";
import { AnalysisPage } from "@/components/y/review/AnalysisPage";

export default function Page(): ReactNode {
  return (
    <Opening cover={analysisCover}>
      <AnalysisPage />
    </Opening>
  );
}
