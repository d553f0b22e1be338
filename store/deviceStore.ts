import { create, type Mutate, type StoreApi, type UseBoundStore } from "zustand";
import { persist, type PersistStorage } from "zustand/middleware";

export type DeviceStore<State> = UseBoundStore<
  Mutate<StoreApi<State>, [["zustand/persist", unknown]]>
>;

/** Whether the last write failed, because storage is full or blocked. */
export const useUnsaved = create<boolean>(() => false);

const browserStorage: PersistStorage<unknown> = {
  getItem(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      useUnsaved.setState(false, true);
    } catch {
      useUnsaved.setState(true, true);
    }
  },
  removeItem: (key) => localStorage.removeItem(key),
};

/**
 * For pages that Next draws on the server. From Node 25 the server has a `localStorage` of its own,
 * which prints a warning when it is touched, and which all visitors would share.
 */
const noStorage: PersistStorage<unknown> = { getItem: () => null, setItem() {}, removeItem() {} };

/** Local storage that never throws. What it gives is unchecked, and may be from another release. */
export const deviceStorage = process.env.NEXT_RUNTIME ? noStorage : browserStorage;

/**
 * A store kept in local storage, and in step with the other tabs. `read` must make a valid state of
 * whatever is stored, by any release. Its second argument is the state in memory, once there is
 * one.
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

export function followOtherTabs(key: string, reread: () => unknown): void {
  if (typeof window === "undefined") return;
  window.addEventListener("storage", (event) => event.key === key && reread());
}

/** The fields of a stored value, or none where it is not an object. */
export function fieldsOf(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" && !Array.isArray(stored) ? { ...stored } : {};
}
