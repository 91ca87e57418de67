import type { MailedProof } from "@/generated/prisma/client";
import type { ProofPurpose } from "@/generated/prisma/enums";
import type { Visitor } from "@/server/platform/actor";
import { after, type Clock } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import { AppError, isAppError } from "@/server/platform/errors";
import { requireMail } from "@/server/platform/mail/mail";
import type { Platform } from "@/server/platform/platform";
import { hashSecret, newSecret } from "@/server/platform/secrets";
import type { Settings } from "@/server/platform/settings";
import { OWN_ACCOUNT } from "./own-account";
import { noAccountMail, proofMail, PURPOSES } from "./proof-mail";
import { newMailedCode, parseCode } from "./typed-codes";

/** The token from a mailed link, or the code from the same mail with the address it went to. */
export type Proof = { token: string } | { email: string; code: string };

/** The reply is the same for every address, so it tells nobody who has an account. */
export async function mailProof(
  platform: Platform,
  visitor: Visitor,
  purpose: ProofPurpose,
  address: string,
): Promise<void> {
  const { limits, mailer, settings } = platform;
  requireMail(settings, "Please ask whoever runs it for a link.");
  await limits.spend("mailFromNetwork", visitor.networkAddress);
  await limits.spend("mailToAddress", address);

  const proof = await createProof(platform, purpose, address);
  await mailer.send(
    proof
      ? proofMail(settings, purpose, { address, ...proof })
      : noAccountMail(settings, purpose, address),
  );
}

export type ProofStore = { db: Transaction; clock: Clock; settings: Pick<Settings, "authSecret"> };

/** Null if no account at that address could use one. */
export async function createProof(
  { db, clock, settings }: ProofStore,
  purpose: ProofPurpose,
  address: string,
): Promise<{ token: string; code: string } | null> {
  const person = purpose === "reset" ? OWN_ACCOUNT : undefined;
  if (!(await db.emailAddress.findFirst({ where: { address, person } }))) return null;
  const token = newSecret();
  const code = newMailedCode();
  await db.mailedProof.create({
    data: {
      address,
      purpose,
      tokenHash: hashSecret(settings, token),
      codeHash: hashSecret(settings, code),
      expiresAt: after(clock.now(), PURPOSES[purpose].lifetime),
    },
  });
  return { token, code };
}

/** After a change that stands even if the letter fails, since it can be asked for again. */
export async function askToConfirm(
  platform: Platform,
  visitor: Visitor,
  address: string,
): Promise<void> {
  await mailProof(platform, visitor, "verify", address).catch((error: unknown) => {
    if (!isAppError(error)) throw error;
  });
}

/** Finds the proof without using it up. */
export async function checkProof(
  platform: Platform,
  visitor: Visitor,
  purpose: ProofPurpose,
  proof: Proof,
): Promise<MailedProof> {
  const { db, clock, limits, settings } = platform;

  async function lookUp(): Promise<MailedProof> {
    const secret =
      "token" in proof
        ? { tokenHash: hashSecret(settings, proof.token) }
        : { address: proof.email, codeHash: hashSecret(settings, parseCode(proof.code)) };
    const row = await db.mailedProof.findFirst({
      where: { ...secret, purpose, expiresAt: { gt: clock.now() } },
    });
    if (!row) throw "token" in proof ? spentLink() : wrongCode();
    return row;
  }

  return limits.spendOnFailure("guessesFromNetwork", visitor.networkAddress, () =>
    "token" in proof
      ? lookUp()
      : limits.spendOnFailure("guessesAtAccount", `code ${proof.email}`, lookUp),
  );
}

/** Uses up the proof, and the others that were mailed for the same purpose. */
export async function spendProof(
  tx: Transaction,
  { id, address, purpose }: MailedProof,
): Promise<void> {
  const { count } = await tx.mailedProof.deleteMany({ where: { id } });
  if (count === 0) throw spentLink();
  await tx.mailedProof.deleteMany({ where: { address, purpose } });
}

function spentLink(): AppError {
  return new AppError(
    "invalid",
    "That link has been used, or is too old. Please ask for a new one.",
  );
}

function wrongCode(): AppError {
  return new AppError(
    "invalid",
    "That isn't the code we sent, or it is too old. Check the e-mail, or ask for a new one.",
    { field: "code" },
  );
}
