/** Safari reads the file some time after the click, so its address must outlive it. */
const KEPT_MS = 60_000;

/** Saves a text as a file. With a text type, some phones would add `.txt` to its name. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
