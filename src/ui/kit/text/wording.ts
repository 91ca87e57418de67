export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function signed(points: number): string {
  return points.toLocaleString("en-US", { signDisplay: "exceptZero" }).replace("-", "−");
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-US").format(names);
}

export function withoutScheme(address: string): string {
  return address.replace(/^https?:\/\//, "");
}

/** For an ISO day or month, which belongs to no time zone. An instant goes in a `LocalDate`. */
export function dateInWords(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-US", { ...style, timeZone: "UTC" });
}
