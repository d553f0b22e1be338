import type { ReactNode } from "react";
import { dailyPictures, PICTURES } from "@/components/catalog/pictures";
import { Home } from "@/components/home/Home";

export default function Page(): ReactNode {
  return <Home pictures={PICTURES} dailies={dailyPictures()} />;
}
