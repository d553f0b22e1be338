/** How long a store may take before the caller gets a 503. */
export const STORAGE_TIMEOUT_MS = 3000;

/** The value that `withTimeout` rejects with. */
export const TIMED_OUT = "no answer in time";

/** How the operating system and PostgreSQL report a full disk. */
const DISK_FULL = ["ENOSPC", "EDQUOT", "53100"];

/** How Node reports a certificate whose authority it does not know. */
const UNKNOWN_AUTHORITY = [
  "SELF_SIGNED_CERT_IN_CHAIN",
  "DEPTH_ZERO_SELF_SIGNED_CERT",
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
  "UNABLE_TO_GET_ISSUER_CERT",
  "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
];

const NAME = "StorageFailure";

/** Wraps a driver's error. Only its code is kept, since its message may quote a secret. */
export function storageFailure(store: string, cause: unknown): Error {
  const code = errorCodeOf(cause);
  const remedy = remedyFor(store, cause);
  const message = `${store} failed: ${code}${remedy ? `. ${remedy}` : ""}`;
  return Object.assign(new Error(message), { name: NAME, code, remedy });
}

/** Advice for the operator about a store's error, or null if they can only wait. */
export function remedyFor(store: string, error: unknown): string | null {
  const code = errorCodeOf(error);
  if (DISK_FULL.includes(code)) return "The disk is full. Free some space on it.";
  if (code === "25006") {
    return "The database is read-only. Check that POSTGRES_URL leads to the primary, and that its disk or plan is not full.";
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return "Its certificate is for another host name. Use the name in the certificate.";
  }
  if (!UNKNOWN_AUTHORITY.includes(code)) return null;
  const remedy =
    store === "PostgreSQL"
      ? "add sslrootcert=FILE to POSTGRES_URL. Or use sslmode=no-verify, which encrypts but does not check who answers"
      : "set NODE_EXTRA_CA_CERTS to that file";
  return `Its certificate comes from a private authority. Download the authority's certificate from your provider, and ${remedy}.`;
}

/** The remedy that a storage failure's message ends with, if it has one. */
export function remedyIn(failure: Error): string | null {
  return "remedy" in failure && typeof failure.remedy === "string" ? failure.remedy : null;
}

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.includes(errorCodeOf(error));
}

/** Compares the name and not a class, because Next gives each bundle its own copy of a class. */
export function isStorageFailure(error: unknown): error is Error {
  return error instanceof Error && error.name === NAME;
}

/** What to tell the caller of a request that failed with this storage failure. */
export function reasonFor(failure: Error): "storage-full" | "storage-unreachable" {
  return isDiskFull(failure) ? "storage-full" : "storage-unreachable";
}

/** Pass this to `catch` where play goes on without the database. It rethrows any other error. */
export function nullIfStorageFailed(error: unknown): null {
  if (isStorageFailure(error)) return null;
  throw error;
}

export async function withTimeout<Value>(work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(TIMED_OUT), STORAGE_TIMEOUT_MS);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

/** A short name for the root cause, such as `ENOSPC` or `READONLY`, which is safe to log. */
export function errorCodeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return errorCodeOf(error.cause);
  if ("code" in error && typeof error.code === "string") return error.code;
  return /^[A-Z]{3,}\b/.exec(error.message)?.[0] ?? error.constructor.name;
}
