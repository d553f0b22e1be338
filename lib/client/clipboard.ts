/** Copies a field's text. Where it cannot, the text is left selected for the person to copy. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, but the old command still works.
    const pressed = document.activeElement;
    field.select();
    const copied = document.execCommand("copy");
    if (copied && pressed instanceof HTMLElement) pressed.focus();
    return copied;
  }
}
