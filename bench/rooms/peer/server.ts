import { fleet } from "./game";
import { load } from "./library";

// With no `db` and no `transport`, it keeps matches in memory and speaks socket.io.
const server = load("boardgame.io/server").Server({ games: [fleet], origins: false });

server.router.get("/metrics", (context) => {
  const { user, system } = process.cpuUsage();
  context.body = `process_cpu_seconds_total ${(user + system) / 1e6}\n`;
});

// It passes `port` on to Node's `listen`, which is the only way to keep it to loopback.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`boardgame.io is ready at http://127.0.0.1:${appServer.address().port}`);
