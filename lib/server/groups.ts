/** Keeps one group from holding up the event loop, or from growing into a very large statement. */
const LARGEST_GROUP = 200;

type Waiting<Item, Reply> = {
  item: Item;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
};

/**
 * Handles items in groups, one group at a time and in order of arrival. Whatever is waiting when a
 * group ends goes in the next one. There is no timer, so a lone item does not wait for company.
 */
export class Groups<Item, Reply> {
  private readonly waiting: Waiting<Item, Reply>[] = [];
  private isBusy = false;

  /**
   * `run` returns one reply for each item, in the same order. `schedule` can put a group's start off,
   * as `setImmediate` does until Node has read every request that has already arrived.
   */
  constructor(
    private readonly run: (items: Item[]) => Promise<Reply[]>,
    private readonly schedule: (start: () => void) => void = (start) => start(),
  ) {}

  add(item: Item): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.isBusy) this.next();
    });
  }

  private next(): void {
    this.isBusy = this.waiting.length > 0;
    if (this.isBusy) this.schedule(() => this.start());
  }

  private start(): void {
    const group = this.waiting.splice(0, LARGEST_GROUP);
    this.run(group.map(({ item }) => item)).then(
      (replies) => {
        replies.forEach((reply, index) => group[index]?.resolve(reply));
        this.next();
      },
      (error: unknown) => {
        // Those behind the group fail too, or each would wait for the same timeout of the store.
        for (const { reject } of [...group, ...this.waiting.splice(0)]) reject(error);
        this.next();
      },
    );
  }
}
