import type { Page } from "@playwright/test";

/** Drops a file with this text on the page. */
export async function drop(page: Page, name: string, text: string, zerosAfter = 0) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text, zeros]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text, new Uint8Array(zeros)], name));
      return transfer;
    },
    [name, text, zerosAfter] as const,
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
