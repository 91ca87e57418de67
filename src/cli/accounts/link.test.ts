import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { linkIn } from "@/server/testing/mailbox";
import { openSchool } from "@/server/testing/school";
import { admin } from "./admin";
import { link } from "./link";

const school = await openSchool({ environment: { SMTP_URL: "", HOST: "0.0.0.0" } });
// A command reads the real clock.
school.clock.advance(Date.now() - school.clock.now());
const { authSecret, database } = school.platform.settings;
const SERVER = { APP_URL: "https://school.example.org", DATABASE_URL: database.url };

async function proofFor(email, options, path, environment = { AUTH_SECRET: authSecret }) {
  const url = new URL(linkIn({ text: await link(email, options, { ...SERVER, ...environment }) }));
  expect(url.origin + url.pathname).toBe(SERVER.APP_URL + path);
  return { token: url.searchParams.get("token") };
}

it("lets the first operator in, once, and leaves a line in the audit log", async () => {
  const email = "first@example.org";
  expect(await admin(email, {}, SERVER)).toContain(`fourteen link ${email}`);
  const proof = await proofFor(email, {}, "/sign-in/link");
  const operator = school.visitor();
  await operator.enter(operator.api.accounts.signInWithMail({ proof }));
  expect(await operator.api.accounts.me()).toMatchObject({ isOperator: true });
  await expect(operator.api.accounts.signInWithMail({ proof })).rejects.toThrow("has been used");
  const summary = `Printed a sign-in link for ${email}`;
  expect(await school.platform.db.auditEntry.count({ where: { summary } })).toBe(1);
});

it("confirms an address and replaces a password, with the secret in the data folder", async () => {
  const DATA_DIR = await temporaryFolder();
  await writeFile(join(DATA_DIR, "auth-secret"), authSecret);
  const { api, email } = await school.teacher();
  const confirmation = await proofFor(email, { confirm: true }, "/confirm-email", { DATA_DIR });
  await api.accounts.confirmEmail({ proof: confirmation });
  expect((await api.accounts.me()).email.confirmed).toBe(true);

  const password = "a password chosen afresh";
  const proof = await proofFor(email, { password: true }, "/reset-password", { DATA_DIR });
  await api.accounts.resetPassword({ proof, password });
  expect(await api.accounts.signInWithPassword({ email, password })).toHaveProperty("ticket");
});

it("prints no link that would not work", async () => {
  await school.classroom(["Sample Student, student@example.org"]);
  const environment = { ...SERVER, AUTH_SECRET: authSecret };
  await expect(link("nobody@example.org", {}, environment)).rejects.toThrow("No account has");
  await expect(link("student@example.org", { password: true }, environment)).rejects.toThrow(
    "signs in with a code",
  );
  const DATA_DIR = await temporaryFolder();
  await expect(link("student@example.org", {}, { ...SERVER, DATA_DIR })).rejects.toThrow(
    "Set AUTH_SECRET or DATA_DIR",
  );
});
