import { deviceStore, type DeviceStore } from "./deviceStore";
import { deviceStorage } from "./storage";

/** A catalog, as any page must be able to clear these, and most do not load them. */
const PERSONAL_KEYS = ["sobremesa.quiz"] as const;

const resets = new Map<string, () => void>();

/** A store that is one player's, and not the device's. It goes when their account's session ends. */
export function personalStore<State>(
  key: (typeof PERSONAL_KEYS)[number],
  read: (stored: unknown) => State,
): DeviceStore<State> {
  const store = deviceStore(key, read);
  resets.set(key, () => store.setState(store.getInitialState()));
  return store;
}

export function forgetPersonal(): void {
  for (const key of PERSONAL_KEYS) {
    deviceStorage.setItem(key, { version: 1, state: {} });
    resets.get(key)?.();
  }
}
