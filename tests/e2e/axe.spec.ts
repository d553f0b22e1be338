import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const FAULTS = [
  ["a button with no name", /light[^]*button-name/, "<button></button>"],
  [
    "text too faint in the dark theme alone",
    /dark[^]*color-contrast/,
    '<p style="color: light-dark(#000, #333); background: light-dark(#fff, #222)">Faint</p>',
  ],
  ["a page wider than the phone", /sideways scroll/, '<p style="width: 900px">Wide</p>'],
];

test("the check of accessibility fails on a planted fault", async ({ page }) => {
  await page.setContent('<html lang="en" style="color-scheme: light dark"><title>Faults</title>');
  for (const [name, complaint, html] of FAULTS) {
    await page.evaluate((html) => {
      document.body.innerHTML = `<main><h1>Faults</h1>${html}</main>`;
    }, html);
    await expect(expectAccessible(page), name).rejects.toThrow(complaint);
  }
});
