import type { ReactNode } from "react";
import type { OnDeviceProps } from "@/components/catalog/contract";
import { DeviceGame } from "@/components/room/DeviceGame";
import { fleet } from "@/lib/games/fleet";
import { fleetErrors } from "@/lib/i18n/fleet-errors";
import { parts } from "./lazyParts";
import Screen from "./Screen";

export default function OnDevice({ shared }: OnDeviceProps): ReactNode {
  return (
    <DeviceGame game={fleet} errors={fleetErrors} parts={parts} Screen={Screen} shared={shared} />
  );
}
