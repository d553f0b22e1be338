import type { ReactNode } from "react";
import { CATALOG } from "@/components/catalog/games";
import { pictureOf, prerenderedOf } from "@/components/catalog/pictures";
import { Home } from "@/components/home/Home";

export default function Page(): ReactNode {
  const pictures = CATALOG.map(({ id }) => [id, pictureOf(id)] as const);
  const dailies = CATALOG.map(({ id }) => {
    const { DailyPicture } = prerenderedOf(id);
    return [id, DailyPicture && <DailyPicture />] as const;
  });
  return <Home pictures={Object.fromEntries(pictures)} dailies={Object.fromEntries(dailies)} />;
}
