import dynamic from "next/dynamic";
import type { ComponentType } from "react";
import type { OnDeviceProps } from "./contract";
import { entryIn } from "./entry";

/** The rules and the screen of each game in `LISTINGS`, which a page asks for with its own scripts. */
const DEVICE_SCREENS: Readonly<Record<string, ComponentType<OnDeviceProps>>> = {
  fleet: dynamic(() => import("@/components/fleet/OnDevice")),
  y: dynamic(() => import("@/components/y/OnDevice")),
};

export function deviceScreen(id: string): { OnDevice: ComponentType<OnDeviceProps> } {
  return { OnDevice: entryIn(DEVICE_SCREENS, id) };
}
