import { TOTP } from "otpauth";
import type { Actor } from "@/server/platform/actor";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { qrCodeOf } from "@/server/platform/qr-code";
import { seal } from "@/server/platform/secrets";
import { sendChangeLetter } from "../change-letters";
import { OWN_ACCOUNT } from "../own-account";
import { requireOwnPassword } from "../passwords";
import { endOtherSessions } from "../sessions";
import {
  activeAuthenticator,
  newRecoveryCodes,
  stepOfCode,
  trustedUntil,
  withCode,
} from "./authenticator-codes";

export type AuthenticatorStatus =
  | { state: "unavailable" }
  | { state: "unconfirmed" }
  | { state: "off"; address: string; hasPassword: boolean }
  | { state: "on"; recoveryCodesLeft: number; consoleIsLocked: boolean };

/** Three ways to give the app the same secret: a picture, a link, and a key to type. */
export type AuthenticatorSetup = { qrCode: string; link: string; key: string };

export type RecoveryCodes = { recoveryCodes: string[] };

export async function authenticatorStatus(
  { db }: Platform,
  actor: Actor,
): Promise<AuthenticatorStatus> {
  const person = await db.person.findFirst({
    where: { id: actor.id, ...OWN_ACCOUNT },
    include: { email: true, password: true, authenticator: true },
  });
  if (!person?.email) return { state: "unavailable" };
  const { email, password, authenticator, isOperator } = person;
  if (authenticator?.turnedOnAt) {
    return {
      state: "on",
      recoveryCodesLeft: authenticator.recoveryHashes.length,
      consoleIsLocked: isOperator && !actor.isOperator,
    };
  }
  // Anyone can sign up with any address, and must not be able to lock its owner out.
  if (!email.verifiedAt && !isOperator) return { state: "unconfirmed" };
  return { state: "off", address: email.address, hasPassword: password !== null };
}

const CANNOT_BEGIN = {
  unavailable:
    "An authenticator app needs an account of your own, with an e-mail address. Please sign up for one.",
  unconfirmed: "Please confirm your e-mail address first.",
  on: "Your authenticator app is on already. To change phones, turn it off first.",
};

/** Sign-in doesn't change until `turnOnAuthenticator`, so it is safe to stop halfway. */
export async function beginAuthenticator(
  platform: Platform,
  actor: Actor,
  password: string,
): Promise<AuthenticatorSetup> {
  const { db, settings } = platform;
  const status = await authenticatorStatus(platform, actor);
  if (status.state !== "off") throw new AppError("conflict", CANNOT_BEGIN[status.state]);
  await requireOwnPassword(platform, actor, password);

  const app = new TOTP({ issuer: "Fourteen", label: status.address });
  const personId = actor.id;
  const stored = { sealedSecret: seal(settings, app.secret.base32) };
  await db.$transaction(async (tx) => {
    await lockRow(tx, "Person", personId);
    if (await activeAuthenticator(tx, personId)) throw new AppError("conflict", CANNOT_BEGIN.on);
    await tx.authenticator.upsert({
      where: { personId },
      create: { personId, ...stored },
      update: stored,
    });
  });
  const link = app.toString();
  return { qrCode: await qrCodeOf(link), link, key: app.secret.base32 };
}

/** Signs out the caller's other devices, since none of them has shown a code. */
export async function turnOnAuthenticator(
  platform: Platform,
  actor: Actor,
  code: string,
): Promise<RecoveryCodes> {
  const personId = actor.id;
  const { shown, hashes } = newRecoveryCodes(platform);
  await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", personId);
    const begun = await tx.authenticator.findFirst({ where: { personId, turnedOnAt: null } });
    if (!begun) throw new AppError("conflict", "Please reload this page, and begin again.");
    await tx.authenticator.update({
      where: { personId },
      data: {
        lastStep: stepOfCode(platform, begun, code),
        turnedOnAt: platform.clock.now(),
        recoveryHashes: hashes,
      },
    });
    await endOtherSessions(tx, actor);
    await trustSession(platform, tx, actor);
    await sendChangeLetter(platform, tx, personId, "authenticatorOn");
  });
  return { recoveryCodes: shown };
}

export function turnOffAuthenticator(
  platform: Platform,
  { id: personId }: Actor,
  code: string,
): Promise<void> {
  return withCode(platform, { personId, code }, async (tx) => {
    await tx.authenticator.delete({ where: { personId } });
    await tx.session.updateMany({ where: { personId }, data: { codeTrustedUntil: null } });
    await sendChangeLetter(platform, tx, personId, "authenticatorOff");
  });
}

export function renewRecoveryCodes(
  platform: Platform,
  { id: personId }: Actor,
  code: string,
): Promise<RecoveryCodes> {
  return withCode(platform, { personId, code }, async (tx) => {
    const { shown, hashes } = newRecoveryCodes(platform);
    await tx.authenticator.update({ where: { personId }, data: { recoveryHashes: hashes } });
    await sendChangeLetter(platform, tx, personId, "recoveryCodes");
    return { recoveryCodes: shown };
  });
}

export function unlockConsole(platform: Platform, actor: Actor, code: string): Promise<void> {
  return withCode(platform, { personId: actor.id, code }, (tx) =>
    trustSession(platform, tx, actor),
  );
}

async function trustSession(platform: Platform, tx: Transaction, actor: Actor): Promise<void> {
  await tx.session.updateMany({
    where: { id: actor.sessionId },
    data: { codeTrustedUntil: trustedUntil(platform) },
  });
}
