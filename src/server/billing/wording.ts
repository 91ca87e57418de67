const money = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

export const longDate = new Intl.DateTimeFormat("en-US", { dateStyle: "long", timeZone: "UTC" });

export function dollars(cents: number): string {
  return money.format(cents / 100);
}
