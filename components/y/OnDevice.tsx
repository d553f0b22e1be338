import type { ReactNode } from "react";
import type { OnDeviceProps } from "@/components/catalog/contract";
import { DeviceGame } from "@/components/room/DeviceGame";
import { y } from "@/lib/games/y";
import { yErrors } from "@/lib/i18n/y-errors";
import { parts } from "./lazyParts";
import Screen from "./Screen";

function spawn(): Worker {
  return new Worker(new URL("./thinking.worker.ts", import.meta.url));
}

export default function OnDevice({ shared }: OnDeviceProps): ReactNode {
  return (
    <DeviceGame
      game={y}
      errors={yErrors}
      parts={parts}
      Screen={Screen}
      spawn={spawn}
      shared={shared}
    />
  );
}
