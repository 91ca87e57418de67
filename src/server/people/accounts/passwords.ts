import { hash, verify } from "@node-rs/argon2";
import type { Actor, Visitor } from "@/server/platform/actor";
import { isUniqueViolation } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { sendsMail } from "@/server/platform/mail/mail";
import type { Platform } from "@/server/platform/platform";
import { sendChangeLetter } from "./change-letters";
import { askToConfirm, checkProof, spendProof, type Proof } from "./mailed-proofs";
import { hashNewPassword } from "./new-password";
import { OWN_ACCOUNT } from "./own-account";
import { endAllSessions, signIn, type Ticket } from "./sessions";

type Credentials = { email: string; password: string };

export async function signUp(
  platform: Platform,
  visitor: Visitor,
  { name, email, password, role }: Credentials & { name: string; role: "learner" | "teacher" },
): Promise<Ticket> {
  const { db, limits } = platform;
  const passwordHash = await hashNewPassword(platform, visitor, password);
  await limits.spend("newPeopleFromNetwork", visitor.networkAddress);
  if (await db.person.findFirst({ where: { ...OWN_ACCOUNT, email: { address: email } } })) {
    throw alreadySignedUp();
  }
  const data = {
    name,
    isTeacher: role === "teacher",
    email: { create: { address: email } },
    password: { create: { login: email, hash: passwordHash } },
  };
  const person = await db.person.create({ data }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? alreadySignedUp() : error;
  });
  await askToConfirm(platform, visitor, email);
  return signIn(platform, visitor, person.id);
}

export async function signInWithPassword(
  platform: Platform,
  visitor: Visitor,
  { email, password }: Credentials,
): Promise<Ticket> {
  const { db, limits } = platform;

  async function check(): Promise<string> {
    const stored = await db.password.findUnique({ where: { login: email } });
    // An unknown address takes as long as a wrong password.
    if (!stored) await hash(password);
    if (stored && (await verify(stored.hash, password))) return stored.personId;
    const instead = sendsMail(platform.settings)
      ? "have us e-mail you a link"
      : "ask whoever runs this school for a link";
    throw new AppError(
      "invalid",
      `That e-mail address and password don't go together. Try again, or ${instead}.`,
    );
  }

  const personId = await limits.spendOnFailure("guessesFromNetwork", visitor.networkAddress, () =>
    limits.spendOnFailure("guessesAtAccount", `password ${email}`, check),
  );
  return signIn(platform, visitor, personId);
}

/** Guards a change from whoever finds a device signed in. Some accounts have no password. */
export async function requireOwnPassword(
  { db, limits }: Platform,
  actor: Actor,
  password: string,
): Promise<void> {
  const stored = await db.password.findUnique({ where: { personId: actor.id } });
  if (!stored) return;
  await limits.spendOnFailure("guessesAtAccount", `password ${stored.login}`, async () => {
    if (await verify(stored.hash, password)) return;
    throw new AppError("invalid", "That isn't your password. Please type it again.", {
      field: "password",
    });
  });
}

/** Ends every other session, since a reset often follows a lost device or a leaked password. */
export async function resetPassword(
  platform: Platform,
  visitor: Visitor,
  { proof, password }: { proof: Proof; password: string },
): Promise<Ticket> {
  const { db, clock } = platform;
  const mailed = await checkProof(platform, visitor, "reset", proof);
  const person = await db.person.findFirst({
    where: { ...OWN_ACCOUNT, email: { address: mailed.address } },
  });
  const personId = found(person, "account").id;
  const stored = {
    login: mailed.address,
    hash: await hashNewPassword(platform, visitor, password),
  };

  await db.$transaction(async (tx) => {
    await spendProof(tx, mailed);
    await tx.password.upsert({
      where: { personId },
      create: { personId, ...stored },
      update: stored,
    });
    await tx.emailAddress.update({ where: { personId }, data: { verifiedAt: clock.now() } });
    await endAllSessions(tx, personId);
    await sendChangeLetter(platform, tx, personId, "password");
  });
  return signIn(platform, visitor, personId);
}

function alreadySignedUp(): AppError {
  return new AppError(
    "conflict",
    "There is already an account for that address. Sign in instead.",
    { field: "email" },
  );
}
