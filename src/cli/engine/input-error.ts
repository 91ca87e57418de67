/** Something wrong with what the user gave a command. Only its message is shown. */
export class InputError extends Error {}

/** Wraps a command's action, so that bad input prints its cause and exits 1, with no stack trace. */
export function reportingInputErrors<Args extends unknown[]>(
  action: (...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  };
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function unreadableFile(path: string, error: unknown): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`);
}
