import { hash } from "@node-rs/argon2";
import type { Visitor } from "@/server/platform/actor";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";

/** Every password that is stored comes through here, so none is guessable. */
export async function hashNewPassword(
  { worker }: Platform,
  visitor: Visitor,
  password: string,
): Promise<string> {
  if (await worker.runFor(visitor.networkAddress, "isGuessable", password)) {
    throw new AppError(
      "invalid",
      "That password is among the first that a stranger would try. A few unrelated words do better.",
      { field: "password" },
    );
  }
  return hash(password);
}
