import type { Inputs } from "@/server/api/root";

type Proof = Inputs["accounts"]["confirmEmail"]["proof"];

/** Someone who came by a letter's link has its token, and is asked for no code. */
export function proofOf(token: string | undefined, email: string, code = ""): Proof {
  return token ? { token } : { email, code };
}
