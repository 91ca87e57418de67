import type { Result } from "@/engine/result";
import { AppError } from "../errors";

/** The value, or else a refusal in the words of whatever read the input. */
export function accepted<Value>(result: Result<Value, string>, field?: string): Value {
  if (!result.ok) throw new AppError("invalid", result.error, { field });
  return result.value;
}
