/** Safari reads the file some time after the click, so its URL is kept for this long. */
const KEPT_MS = 60_000;

/**
 * Saves a text or bytes as a file. It is typed as bytes, since some phones add `.txt` to the name of a text
 * file.
 */
export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
