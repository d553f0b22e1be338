import type { Prerendered } from "@/components/catalog/contract";
import { Emblem } from "./art/Emblem";

export const prerendered: Prerendered = {
  DailyPicture: () => <Emblem mode="daily" className="size-full" />,
};
