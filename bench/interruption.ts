/**
 * Rejects at Ctrl-C. Race the work against it, so that its clean-up runs: PostgreSQL runs apart
 * from the terminal, and would outlive us.
 */
export function interruption(): Promise<never> {
  const signaled = new Promise((resolve) => {
    // Not `once`: npm and the terminal each send one, and the second would end us at once.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  const interrupted = signaled.then(() => Promise.reject(new Error("Interrupted.")));
  // It may come while things are starting, before there is a race to hear of it.
  interrupted.catch(() => undefined);
  return interrupted;
}
