import type { ComponentType } from "react";
import type { OnDeviceProps } from "./contract";
import { requireFile } from "./games";

type DeviceModule = { DeviceScreen: ComponentType<OnDeviceProps> };

/**
 * Each file only wraps the game's screen in `dynamic`. Next then sends that screen's scripts with the
 * page, where a lazy glob would ask for them a round trip later.
 */
const DEVICE_SCREENS = import.meta.glob<DeviceModule>("../*/deviceScreen.ts", { eager: true });

export function deviceScreen(gameId: string): DeviceModule {
  return requireFile(DEVICE_SCREENS, gameId, "deviceScreen.ts");
}
