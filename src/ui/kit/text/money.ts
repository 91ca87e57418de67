/** Whole dollars are written without cents. */
export function dollars(cents: number): string {
  const written = (cents / 100).toLocaleString("en-US", {
    style: "currency",
    currency: "USD",
    minimumFractionDigits: cents % 100 === 0 ? 0 : 2,
  });
  return written.replace("-", "−");
}
