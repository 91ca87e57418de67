import { BlockList, isIPv6 } from "node:net";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Takes a name, an IP address, or an IPv6 address in the brackets that a URL gives it. */
export function isLoopback(host: string): boolean {
  const bare = host.toLowerCase().replace(/^\[(.*)\]$/, "$1");
  return bare === "localhost" || LOOPBACK.check(bare, isIPv6(bare) ? "ipv6" : "ipv4");
}

type Listener = { host: string; appUrl: string; trustedProxies: number };

export function servesOtherDevices({ host, appUrl, trustedProxies }: Listener): boolean {
  return !isLoopback(host) || !isLoopback(new URL(appUrl).hostname) || trustedProxies > 0;
}
