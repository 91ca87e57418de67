/** Next makes three bundles of the server, and each would otherwise have a copy of its own. */
export function processWide<Value>(name: string, make: () => Value): Value {
  const shared = globalThis as Record<symbol, Value | undefined>;
  return (shared[Symbol.for(`fourteen.${name}`)] ??= make());
}
