import { create, type Mutate, type StoreApi, type UseBoundStore } from "zustand";
import { persist } from "zustand/middleware";
import { deviceStorage, followOtherTabs } from "./storage";

export type DeviceStore<State> = UseBoundStore<
  Mutate<StoreApi<State>, [["zustand/persist", unknown]]>
>;

/**
 * A store kept in local storage, and in step with the other tabs. `read` makes a sound state of
 * whatever is stored, by any release. It is given the state in memory, once there is one.
 */
export function deviceStore<State>(
  key: string,
  read: (stored: unknown, current?: State) => State,
): DeviceStore<State> {
  const store = create<State>()(
    persist(() => read(null), {
      name: key,
      version: 1,
      storage: deviceStorage,
      migrate: (stored) => stored,
      merge: read,
    }),
  );
  followOtherTabs(key, store.persist.rehydrate);
  return store;
}
