import type { Page } from "@playwright/test";

const STEP_SECONDS = 0.1;

/**
 * A finger that comes down on the first point, passes the others, and rests before it lifts. One
 * that lifts at speed starts a fling, and Chromium spends the next tap on stopping that.
 */
export async function slideFinger(page: Page, from, ...through) {
  const device = await page.context().newCDPSession(page);
  const events = [
    { type: "touchStart", touchPoints: [from] },
    ...through.map((point) => ({ type: "touchMove", touchPoints: [point] })),
    { type: "touchEnd", touchPoints: [] },
  ];
  const began = Date.now() / 1000 - events.length * STEP_SECONDS;
  // Sent together, so that a busy machine cannot stretch a tap into a long press.
  await Promise.all(
    events.map((event, index) =>
      device.send("Input.dispatchTouchEvent", {
        ...event,
        timestamp: began + index * STEP_SECONDS,
      }),
    ),
  );
}
