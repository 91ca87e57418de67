import { customAlphabet } from "nanoid";
import { Secret, TOTP } from "otpauth";
import type { Authenticator } from "@/generated/prisma/client";
import { after, HOUR } from "@/server/platform/clock";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { hashSecret, unseal } from "@/server/platform/secrets";
import { CODE_ALPHABET, makeCode, parseCode } from "../typed-codes";

const RECOVERY_CODES = 8;
const RECOVERY_CODE_LENGTH = 10;
const CONSOLE_TIME = 12 * HOUR;

const newRecoveryCode = customAlphabet(CODE_ALPHABET, RECOVERY_CODE_LENGTH);

export function activeAuthenticator(
  tx: Transaction,
  personId: string,
): Promise<Authenticator | null> {
  return tx.authenticator.findFirst({ where: { personId, turnedOnAt: { not: null } } });
}

/** How long a code that is typed now keeps the console open. */
export function trustedUntil({ clock }: Platform): Date {
  return after(clock.now(), CONSOLE_TIME);
}

/** Uses up a code from the app, or a recovery code, in one transaction with what it allows. */
export async function withCode<T>(
  platform: Platform,
  { personId, code }: { personId: string; code: string },
  allowed: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const { db, limits } = platform;
  const { turnedOnAt } = requireActive(await activeAuthenticator(db, personId));
  // A new phone starts with a full allowance of tries.
  return limits.spendOnFailure("guessesAtAuthenticator", `${personId} ${Number(turnedOnAt)}`, () =>
    db.$transaction(async (tx) => {
      await lockRow(tx, "Person", personId);
      const authenticator = requireActive(await activeAuthenticator(tx, personId));
      const data =
        parseCode(code).length === RECOVERY_CODE_LENGTH
          ? { recoveryHashes: withoutRecoveryCode(platform, authenticator, code) }
          : { lastStep: stepOfCode(platform, authenticator, code) };
      await tx.authenticator.update({ where: { personId }, data });
      return allowed(tx);
    }),
  );
}

/** The code before and the code after are good too: phones' clocks drift, and typing takes time. */
export function stepOfCode(
  { clock, settings }: Platform,
  { sealedSecret, lastStep }: Authenticator,
  typed: string,
): number {
  const base32 = unseal(settings, sealedSecret);
  if (base32 === null) {
    throw new AppError(
      "conflict",
      "This school’s secret key has changed, so we can’t check your app’s codes. Please ask whoever runs the school to reset your authenticator.",
    );
  }
  const timestamp = clock.now().getTime();
  const secret = Secret.fromBase32(base32);
  const drift = TOTP.validate({ token: parseCode(typed), secret, timestamp, window: 1 });
  if (drift === null) {
    throw new AppError(
      "invalid",
      "That isn’t the code we expected. It changes every 30 seconds, so type the six digits that your app shows now.",
      { field: "code" },
    );
  }
  const step = TOTP.counter({ timestamp }) + drift;
  if (step <= lastStep) {
    throw new AppError(
      "invalid",
      "Each code works only once. Wait for your app to show the next one, and type that.",
      { field: "code" },
    );
  }
  return step;
}

export function newRecoveryCodes({ settings }: Platform): { shown: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => newRecoveryCode());
  return {
    shown: codes.map((code) => makeCode(code)),
    hashes: codes.map((code) => hashSecret(settings, code)),
  };
}

function withoutRecoveryCode(
  { settings }: Platform,
  { recoveryHashes }: Authenticator,
  typed: string,
): string[] {
  const hash = hashSecret(settings, parseCode(typed));
  if (!recoveryHashes.includes(hash)) {
    throw new AppError(
      "invalid",
      "That recovery code has been used, or isn’t one of yours. Try another from your list.",
      { field: "code" },
    );
  }
  return recoveryHashes.filter((other) => other !== hash);
}

function requireActive(authenticator: Authenticator | null): Authenticator {
  if (authenticator) return authenticator;
  throw new AppError("conflict", "Your account has no authenticator app turned on.");
}

/** False if none was turned on. */
export async function removeAuthenticator(tx: Transaction, personId: string): Promise<boolean> {
  const where = { personId, turnedOnAt: { not: null } };
  return (await tx.authenticator.deleteMany({ where })).count > 0;
}
