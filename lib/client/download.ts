/** Saves a text as a file. With a text type, some phones would add `.txt` to its name. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}
