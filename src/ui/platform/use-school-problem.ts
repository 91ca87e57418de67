import { useEffect, useState } from "react";

const ASK_EVERY_MS = 8000;

/**
 * Why the whole school has stopped, if its health check knows. It asks only while `progress` stays
 * the same, first after `waitMs`.
 */
export function useSchoolProblem(progress: unknown, waitMs = ASK_EVERY_MS): string | undefined {
  const [answer, setAnswer] = useState<{ progress: unknown; problem?: string }>();

  useEffect(() => {
    const leaving = new AbortController();
    let timer = setTimeout(ask, waitMs);

    async function ask(): Promise<void> {
      const problem = await fetch("/api/health", { signal: leaving.signal })
        .then(async (response) => ((await response.json()) as { problem?: string }).problem)
        .catch(() => undefined);
      if (leaving.signal.aborted) return;
      setAnswer((last) => (problem || last?.problem ? { progress, problem } : last));
      timer = setTimeout(ask, ASK_EVERY_MS);
    }

    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [progress, waitMs]);

  return answer?.progress === progress ? answer?.problem : undefined;
}
