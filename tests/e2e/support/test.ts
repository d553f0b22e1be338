import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";

export { expect };

type Fixtures = {
  /** Uncaught errors and policy violations in any window. A test fails unless it ends empty. */
  problems: string[];
  /** Another person's phone, with its own cookies and storage. */
  newPhone(options?: BrowserContextOptions): Promise<Page>;
};

async function watch(context: BrowserContext, problems: string[]) {
  context.on("weberror", (error) => problems.push(error.error().message));
  await context.exposeFunction("reportViolation", (text: string) => problems.push(text));
  await context.addInitScript(`document.addEventListener("securitypolicyviolation", (event) =>
    reportViolation(event.effectiveDirective + " blocked " + event.blockedURI))`);
}

export const test = base.extend<Fixtures>({
  baseURL: process.env.E2E_URL,
  problems: [
    async ({ context }, provide) => {
      const problems: string[] = [];
      await watch(context, problems);
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  async newPhone({ browser, problems }, provide) {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
