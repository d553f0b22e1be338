const KINDS = {
  written: "writes of several events",
  lost: "writes of several events that found their number taken",
  unannounced: "writes of several events that arrived, and were cut off from their wake-up",
  commands: "groups of several commands",
  mixed: "groups with one command accepted and another refused",
  failed: "groups of several commands that failed",
};

const writesGroup = ([name, , , value]) => name === "HSETNX" && value.startsWith("[");

/** Counts the ways in which groups succeed and half fail, to show that the seeds really meet them. */
export class GroupCounts {
  counts = Object.fromEntries(Object.values(KINDS).map((kind) => [kind, 0]));

  written(commands, replies) {
    const index = commands.findIndex(writesGroup);
    if (index >= 0) this.counts[replies[index] === 1 ? KINDS.written : KINDS.lost]++;
  }

  cutShort(arrived) {
    if (arrived.some(writesGroup)) this.counts[KINDS.unannounced]++;
  }

  /** Watches the groups of requests that an instance's room service handles. */
  watch(service) {
    const runGroup = service.runGroup.bind(service);
    service.runGroup = (room, requests) => {
      const running = runGroup(room, requests);
      if (requests.filter(({ order }) => order).length < 2) return running;
      this.counts[KINDS.commands]++;
      running.then(
        (results) => {
          const oks = results.filter((_, index) => requests[index].order).map(({ ok }) => ok);
          if (new Set(oks).size > 1) this.counts[KINDS.mixed]++;
        },
        () => this.counts[KINDS.failed]++,
      );
      return running;
    };
  }
}
