import type { ProofPurpose } from "@/generated/prisma/enums";
import { removeAuthenticator } from "@/server/people/accounts/authenticator/authenticator-codes";
import { createProof, type ProofStore } from "@/server/people/accounts/mailed-proofs";
import { createOperator, setOperator } from "@/server/people/accounts/operator-rights";
import { OWN_ACCOUNT } from "@/server/people/accounts/own-account";
import { endAllSessions } from "@/server/people/accounts/sessions";
import { audit } from "@/server/platform/audit";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";

const COMMAND_LINE = { id: null, name: "The command line" };

/** All that a command has: it runs with no address, mail or jobs. */
export type Store = Pick<Platform, "db" | "clock">;

export type AppointedOperator = { name: string; isNewAccount: boolean };

/**
 * Anyone can sign up with any address, so an account that has not confirmed its address is trusted
 * only on request. Where there is no account, one is made that only a mailed link opens.
 */
export function appointOperator(
  store: Store,
  { email, trustUnconfirmed }: { email: string; trustUnconfirmed: boolean },
): Promise<AppointedOperator> {
  return store.db.$transaction(async (tx) => {
    const account = await accountOf(tx, email);
    if (account && !account.confirmed && !account.isOperator && !trustUnconfirmed) {
      throw new AppError(
        "forbidden",
        `${account.name} signed up with ${email} but has not confirmed it. ` +
          "Open the link in the confirmation e-mail, or add --unconfirmed if that account is yours.",
      );
    }
    const { name } = account
      ? await setOperator(tx, account.id, true)
      : await createOperator(tx, email);
    if (!account?.isOperator) await audit(store, tx, COMMAND_LINE, `Made ${email} an operator`);
    return { name, isNewAccount: !account };
  });
}

export async function dismissOperator(store: Store, email: string): Promise<void> {
  await store.db.$transaction(async (tx) => {
    const account = await accountOf(tx, email);
    if (!account?.isOperator) throw new AppError("notFound", `${email} is not an operator.`);
    await setOperator(tx, account.id, false);
    await audit(store, tx, COMMAND_LINE, `Removed ${email} as an operator`);
  });
}

/** For someone who has lost both phone and recovery codes. Whoever has the phone is signed out. */
export async function resetAuthenticator(store: Store, email: string): Promise<void> {
  await store.db.$transaction(async (tx) => {
    const account = await accountOf(tx, email);
    if (!account || !(await removeAuthenticator(tx, account.id)))
      throw new AppError("notFound", `${email} has no authenticator app turned on.`);
    await endAllSessions(tx, account.id);
    await audit(store, tx, COMMAND_LINE, `Reset the authenticator of ${email}`);
  });
}

const LINK_NAMES: Record<ProofPurpose, string> = {
  signIn: "sign-in",
  verify: "confirmation",
  reset: "new-password",
};

/** Gives the token of a link for the operator to pass on by hand. */
export function issueLink(
  store: Store & Pick<ProofStore, "settings">,
  email: string,
  purpose: ProofPurpose,
): Promise<string> {
  return store.db.$transaction(async (tx) => {
    const proof = await createProof({ ...store, db: tx }, purpose, email);
    if (!proof) {
      const isStudent = await tx.emailAddress.findFirst({ where: { address: email } });
      throw new AppError(
        "notFound",
        isStudent
          ? `${email} signs in with a code, and has no password. Leave out --password.`
          : `No account has the address ${email}.`,
      );
    }
    await audit(store, tx, COMMAND_LINE, `Printed a ${LINK_NAMES[purpose]} link for ${email}`);
    return proof.token;
  });
}

/** Never an account that a class made with this address, since its teacher can sign in to that. */
async function accountOf(
  tx: Transaction,
  address: string,
): Promise<{ id: string; name: string; isOperator: boolean; confirmed: boolean } | null> {
  const person = await tx.person.findFirst({
    where: { ...OWN_ACCOUNT, email: { address } },
    include: { email: true },
    orderBy: [{ isOperator: "desc" }, { createdAt: "asc" }],
  });
  return person && { ...person, confirmed: Boolean(person.email?.verifiedAt) };
}
