/** Bridges and tunnels have private addresses too, which no phone can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt|vEthernet)/i;

/**
 * This machine's address as another device on its network would use it.
 * @param {string} host The address that the server listens on.
 * @param {NodeJS.Dict<import("node:os").NetworkInterfaceInfo[]>} interfaces
 * @returns {string | null} Null where no other device can reach it.
 */
export function lanAddress(host, interfaces) {
  if (/^(localhost$|127\.|::1$)/.test(host)) return null;
  if (host !== "0.0.0.0" && host !== "::") return host;

  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) =>
          family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({
        address,
        rank: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
      })),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address ?? null;
}
