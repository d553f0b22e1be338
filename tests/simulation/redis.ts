const byScore = (set) =>
  [...set].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1)).map(([member]) => member);

function ranks(items, from, to) {
  const [first, last] = [from, to].map(Number).map((at) => (at < 0 ? items.length + at : at));
  return items.slice(Math.max(first, 0), Math.max(last + 1, 0));
}

function put(map, field, value) {
  const isNew = !map.has(field);
  map.set(field, value);
  return Number(isNew);
}

const remove = (map, ...fields) => fields.filter((field) => map.delete(field)).length;

/** Every value is a Map: a set's members and a string's one value are its keys too. */
const READS = {
  GET: (text) => text.get("") ?? null,
  HGET: (hash, field) => hash.get(field) ?? null,
  HGETALL: (hash) => [...hash].flat(),
  HMGET: (hash, ...fields) => fields.map((field) => hash.get(field) ?? null),
  HVALS: (hash) => [...hash.values()],
  SMEMBERS: (set) => [...set.keys()],
  SRANDMEMBER: (set, count) => [...set.keys()].slice(0, Number(count)),
  ZRANGE: (set, from, to, scores) =>
    ranks(byScore(set), from, to).flatMap((each) => (scores ? [each, `${set.get(each)}`] : each)),
  ZREVRANGE: (set, from, to) => ranks(byScore(set).reverse(), from, to),
};

const WRITES = {
  SET: (text, value) => text.set("", value) && "OK",
  SETNX: (text, value) => (text.has("") ? 0 : put(text, "", value)),
  INCRBY: (text, by) => Number(text.set("", `${Number(text.get("") ?? 0) + Number(by)}`).get("")),
  HSET: put,
  HSETNX: (hash, field, value) => (hash.has(field) ? 0 : put(hash, field, value)),
  HDEL: remove,
  SADD: put,
  SREM: remove,
  ZADD(set, ...args) {
    const [score, member] = args.slice(-2);
    return args[0] === "NX" && set.has(member) ? 0 : put(set, member, Number(score));
  },
  ZREM: remove,
  ZREMRANGEBYSCORE: (set, min, max) =>
    remove(set, ...byScore(set).filter((each) => set.get(each) >= min && set.get(each) <= max)),
  ZREMRANGEBYRANK: (set, from, to) => remove(set, ...ranks(byScore(set), from, to)),
};

export const isRead = ([name]) => name in READS;

/** The commands that the Redis store sends, in memory and on the caller's clock. */
export class MemoryRedis {
  values = new Map();
  private expiries = new Map();

  constructor(private publish = () => 0) {}

  run(command, now) {
    const [name, key, ...args] = command.map(String);
    if (name === "PUBLISH") return this.publish(key, args[0]);
    if (this.expiries.get(key) <= now) this.drop(key);
    if (name === "PEXPIRE") return this.expire(key, now + Number(args[0]), args[1]);
    if (name === "PTTL")
      return this.values.has(key) ? (this.expiries.get(key) ?? now - 1) - now : -2;

    const run = READS[name] ?? WRITES[name];
    if (!run) throw new Error(`The simulation's Redis has no ${name}`);
    const value = this.values.get(key) ?? new Map();
    const reply = run(value, ...args);
    if (value.size > 0) this.values.set(key, value);
    else this.drop(key);
    return reply;
  }

  private expire(key, at, condition) {
    const last = this.expiries.get(key) ?? Infinity;
    const holds = { NX: last === Infinity, GT: at > last }[condition] ?? true;
    if (!this.values.has(key) || !holds) return 0;
    this.expiries.set(key, at);
    return 1;
  }

  private drop(key) {
    this.values.delete(key);
    this.expiries.delete(key);
  }
}
