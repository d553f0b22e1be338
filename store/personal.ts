import { api } from "@/lib/client/api";
import { deviceStorage, deviceStore, fieldsOf, type DeviceStore } from "./deviceStore";
import { changeSettings, useSettings } from "./settings";
import { forgetReplays } from "./uploads";

/*
 * Some of what a browser keeps is one player's, and not the device's: a name, quizzes in progress
 * and drafts, which are unsaved edits to packs and files that are being imported. This file hands
 * those over when someone signs in or out.
 */

export const DRAFTS_KEY = "sobremesa.drafts";
export const IMPORTS_KEY = "sobremesa.imports";
/** The stores of drafts. Each has an entry for a pack. */
const DRAFT_KEYS = [DRAFTS_KEY, IMPORTS_KEY] as const;
const QUIZZES_KEY = "sobremesa.quiz";
/**
 * The keys are listed here because any page must be able to clear these stores, and most do not
 * load them.
 */
const PERSONAL_KEYS = [QUIZZES_KEY, ...DRAFT_KEYS] as const;
type PersonalKey = (typeof PERSONAL_KEYS)[number];

const loaded = new Map<PersonalKey, { get(): unknown; set(stored: unknown): void }>();

export function personalStore<State>(
  key: PersonalKey,
  read: (stored: unknown) => State,
): DeviceStore<State> {
  const store = deviceStore(key, read);
  loaded.set(key, { get: store.getState, set: (stored) => store.setState(read(stored), true) });
  return store;
}

function stateOf(key: PersonalKey): Record<string, unknown> {
  return fieldsOf(loaded.get(key)?.get() ?? fieldsOf(deviceStorage.getItem(key)).state);
}

function replaceState(key: PersonalKey, state: unknown): void {
  deviceStorage.setItem(key, { version: 1, state: fieldsOf(state) });
  loaded.get(key)?.set(state);
}

/** An account's draft of one pack. Once `isSealed`, only that account can read `text`. */
type AsideDraft = {
  accountId: string;
  key: PersonalKey;
  packId: string;
  text: string;
  isSealed: boolean;
};

type Aside = {
  /** Whether the person signing in said that the guest is someone else. */
  readonly keepGuest: boolean;
  /** That guest's name and personal stores, until the account signs out. */
  readonly guest: Readonly<Record<string, unknown>> | null;
  readonly drafts: readonly AsideDraft[];
};

function readAsideDraft(stored: unknown): AsideDraft[] {
  const { accountId, key: given, packId, text, isSealed } = fieldsOf(stored);
  const key = given === IMPORTS_KEY ? given : DRAFTS_KEY;
  return typeof accountId === "string" && typeof packId === "string" && typeof text === "string"
    ? [{ accountId, key, packId, text, isSealed: isSealed === true }]
    : [];
}

/** The data that is set aside for people who are not playing here now. */
const useAside = deviceStore("sobremesa.aside", (stored): Aside => {
  const { keepGuest, guest, drafts } = fieldsOf(stored);
  return {
    keepGuest: keepGuest === true,
    guest: guest ? fieldsOf(guest) : null,
    drafts: [drafts].flat().flatMap(readAsideDraft),
  };
});

/**
 * Call this before the code is sent, since the reply may be lost and another page find the session.
 */
export function willKeepGuest(keepGuest: boolean): void {
  useAside.setState({ keepGuest });
}

export function countDrafts(): number {
  return new Set(DRAFT_KEYS.flatMap((key) => Object.keys(stateOf(key)))).size;
}

/** Counts the solo quizzes in progress, including a daily round that was begun and not ended. */
export function countQuizzes(): number {
  const { packs, daily, ...fromBank } = stateOf(QUIZZES_KEY);
  const { begun, ended } = fieldsOf(daily);
  const matches = Object.values({ ...fromBank, ...fieldsOf(packs) });
  return [...matches, begun !== ended && begun].filter(Boolean).length;
}

/**
 * Swaps the personal data when the player changes. `from` and `to` are account ids, or undefined
 * for a guest or a visitor.
 */
export function switchPersonalData(from: string | undefined, to: string | undefined): void {
  if (from) {
    putDraftsAside(from);
    forgetReplays();
    restore({});
  } else if (useAside.getState().keepGuest) {
    const stores = Object.fromEntries(PERSONAL_KEYS.map((key) => [key, stateOf(key)]));
    const guest = { ...stores, name: useSettings.getState().name };
    restore({});
    useAside.setState({ guest });
  }
  const { guest } = useAside.getState();
  if (to || !guest) return;
  useAside.setState({ guest: null, keepGuest: false });
  restore(guest);
}

function restore(data: Readonly<Record<string, unknown>>): void {
  for (const key of PERSONAL_KEYS) replaceState(key, data[key]);
  changeSettings({ name: typeof data.name === "string" ? data.name : "" });
}

/** Clears session storage, which holds secrets of this tab's match, such as a fleet being placed. */
export function forgetTabSecrets(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith("sobremesa")) sessionStorage.removeItem(key);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}

/** Takes the account's drafts out of the app's sight. `sealDrafts` then makes them unreadable. */
export function putDraftsAside(accountId: string): void {
  for (const key of DRAFT_KEYS) {
    const own = Object.entries(stateOf(key)).map(([packId, draft]) => ({
      accountId,
      key,
      packId,
      text: JSON.stringify(draft),
      isSealed: false,
    }));
    replaceState(key, {});
    useAside.setState(({ drafts }) => ({ drafts: [...drafts, ...own] }));
  }
}

export function eraseDraftsOf(accountId: string): void {
  for (const key of DRAFT_KEYS) replaceState(key, {});
  useAside.setState(({ drafts }) => ({
    drafts: drafts.filter((draft) => draft.accountId !== accountId),
  }));
}

/** Has the server encrypt each draft that was put aside. One that fails waits for the next call. */
export async function sealDrafts(): Promise<void> {
  for (const draft of useAside.getState().drafts.filter(({ isSealed }) => !isSealed)) {
    const { accountId, text } = draft;
    const reply = await api.post("/api/account/seal", { accountId, text });
    if (reply.ok) replaceDraft(draft, [{ ...draft, text: reply.value.sealed, isSealed: true }]);
  }
}

/** Gives an account its drafts back. One whose pack has newer edits waits until those are saved. */
export async function returnDrafts(accountId: string, isSignedIn: () => boolean): Promise<void> {
  const isFree = ({ key, packId }: AsideDraft): boolean => !(packId in stateOf(key));
  for (const draft of useAside.getState().drafts) {
    if (draft.accountId !== accountId || !isFree(draft)) continue;
    const text = draft.isSealed ? await unseal(draft.text) : draft.text;
    if (text === null || !isSignedIn() || !isFree(draft)) continue;
    replaceDraft(draft, []);
    replaceState(draft.key, { ...stateOf(draft.key), [draft.packId]: parseOrUndefined(text) });
  }
}

async function unseal(sealed: string): Promise<string | null> {
  const reply = await api.post("/api/account/unseal", { sealed });
  return reply.ok ? reply.value.text : null;
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Finds the draft by its content, since another tab's write replaces every object in the store. */
function replaceDraft(old: AsideDraft, replacement: AsideDraft[]): void {
  const isOld = ({ accountId, packId, text }: AsideDraft): boolean =>
    accountId === old.accountId && packId === old.packId && text === old.text;
  useAside.setState(({ drafts }) => ({
    drafts: drafts.flatMap((draft) => (isOld(draft) ? replacement : draft)),
  }));
}
