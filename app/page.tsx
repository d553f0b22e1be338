import type { ReactNode } from "react";
import { PICTURES } from "@/components/catalog/pictures";
import { dailyPictures } from "@/components/daily/pictures";
import { Home } from "@/components/home/Home";

export default function Page(): ReactNode {
  return <Home pictures={PICTURES} dailies={dailyPictures()} />;
}
