import { URI } from "otpauth";
import { describe, expect, it } from "vitest";
import { downloadData } from "@/server/people/privacy/testing/download";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/clock";
import { codeIn } from "@/server/testing/mailbox";
import { openSchool, PASSWORD } from "@/server/testing/school";
import { openSession, redeemTicket } from "../sessions";
import { unlockConsole } from "./authenticator";

const school = await openSchool();
const { platform, clock, mailbox } = school;
const { db } = platform;

const NO_CODE = "12345";

async function confirmedTeacher() {
  const holder = await school.teacher();
  const proof = { email: holder.email, code: codeIn(await mailbox.next(holder.email)) };
  await holder.api.accounts.confirmEmail({ proof });
  return Object.assign(holder, { credentials: { email: holder.email, password: PASSWORD } });
}

/** `nextCode` waits for the app to show a new code, and gives it. */
async function withPhone(holder) {
  const setup = await holder.api.authenticator.begin({ password: PASSWORD });
  const app = URI.parse(setup.link);
  const codeAt = (offset) => app.generate({ timestamp: +clock.now() + offset });
  const { recoveryCodes } = await holder.api.authenticator.turnOn({ code: codeAt(0) });
  function nextCode() {
    clock.advance(30 * SECOND);
    return codeAt(0);
  }
  return Object.assign(holder, { setup, recoveryCodes, codeAt, nextCode });
}

const protectedTeacher = async () => withPhone(await confirmedTeacher());

async function signInWith(holder, code, browser = school.visitor()) {
  const { ticket } = await browser.api.accounts.signInWithPassword(holder.credentials);
  return browser.enter(browser.api.authenticator.signIn({ ticket, code }));
}

async function mailedProof({ api }, { email }, purpose) {
  await api.accounts.sendMail({ email, purpose });
  return { email, code: codeIn(await mailbox.next(email)) };
}

describe("turning it on", () => {
  it("takes a self-made account, a confirmed address and the password", async () => {
    const begin = ({ api }, password = PASSWORD) => api.authenticator.begin({ password });
    const { students, teacher } = await school.classroom(["Sample A"]);
    await expect(begin(await school.guest())).rejects.toThrow("an account of your own");
    await expect(begin(students[0])).rejects.toThrow("an account of your own");
    await expect(begin(teacher)).rejects.toThrow("confirm your e-mail address");
    await expect(begin(await confirmedTeacher(), "a guess")).rejects.toThrow("isn't your password");
    await expect(begin(await protectedTeacher())).rejects.toThrow("is on already");
  });

  it("changes nothing until the app's first code, which signs out other devices", async () => {
    const holder = await confirmedTeacher();
    await holder.api.authenticator.begin({ password: PASSWORD });
    await expect(holder.api.authenticator.turnOn({ code: NO_CODE })).rejects.toThrow("we expected");
    const other = school.visitor();
    await other.enter(other.api.accounts.signInWithPassword(holder.credentials));

    await withPhone(holder);
    expect(await other.api.accounts.me()).toBeNull();
    expect(await holder.api.authenticator.status()).toMatchObject({ recoveryCodesLeft: 8 });
  });

  it("leaves no secret readable in the database or in the data download", async () => {
    const { id, sessionId, setup, recoveryCodes } = await protectedTeacher();
    const row = await db.authenticator.findUnique({ where: { personId: id } });
    for (const secret of [setup.key, ...recoveryCodes.map((code) => code.replace("-", ""))])
      expect(JSON.stringify(row)).not.toContain(secret);
    const exported = JSON.parse((await downloadData(school, { sessionId })).text);
    expect(Object.keys(exported.authenticator)).toEqual(["turnedOnAt"]);
  });
});

describe("signing in", () => {
  it.each([
    ["a password", ({ api }, holder) => api.accounts.signInWithPassword(holder.credentials)],
    [
      "a mailed code",
      async (guest, holder) =>
        guest.api.accounts.signInWithMail({ proof: await mailedProof(guest, holder, "signIn") }),
    ],
    [
      "a password reset",
      async (guest, holder) =>
        guest.api.accounts.resetPassword({
          proof: await mailedProof(guest, holder, "reset"),
          password: "another sample password",
        }),
    ],
    [
      "a personal code",
      async ({ api }, holder) => {
        await db.personalCode.create({ data: { personId: holder.id, code: "K7M4PX22" } });
        return api.classes.enterCode({ code: "K7M4PX22" });
      },
    ],
    [
      "any feature that opens a session",
      async (guest, holder) => openSession(platform, (await guest.context()).visitor, holder.id),
    ],
  ])("with %s gives no session, and merges no guest, before the code", async (_, begin) => {
    const holder = await protectedTeacher();
    const guest = await school.guest();
    const mergedInto = async (id) => (await db.person.findUnique({ where: { id } })).mergedIntoId;
    const guestId = guest.id;

    const { ticket, needsCode } = await begin(guest, holder);
    expect(needsCode).toBe(true);
    expect(await redeemTicket(platform, ticket)).toBeNull();
    await expect(guest.api.authenticator.signIn({ ticket, code: NO_CODE })).rejects.toThrow();
    expect(await mergedInto(guestId)).toBeNull();

    await guest.enter(guest.api.authenticator.signIn({ ticket, code: holder.nextCode() }));
    expect([guest.id, await mergedInto(guestId)]).toEqual([holder.id, holder.id]);
    await expect(
      guest.api.authenticator.signIn({ ticket, code: holder.nextCode() }),
    ).rejects.toThrow("start again");
  });

  it("takes a code once, even from two browsers at the same moment", async () => {
    const holder = await protectedTeacher();
    const code = holder.nextCode();
    const tries = await Promise.allSettled([signInWith(holder, code), signInWith(holder, code)]);
    expect(tries.map(({ reason }) => reason?.message).filter(Boolean)).toEqual([
      expect.stringContaining("works only once"),
    ]);
  });

  it("forgives half a minute and a space, but not more", async () => {
    const holder = await protectedTeacher();
    clock.advance(5 * MINUTE);
    await expect(signInWith(holder, holder.codeAt(-MINUTE))).rejects.toThrow("we expected");
    await signInWith(holder, holder.codeAt(-30 * SECOND).replace(/^.../, " $& "));
  });

  it("allows a quarter of an hour to type the code", async () => {
    const holder = await protectedTeacher();
    const { api } = school.visitor();
    const { ticket } = await api.accounts.signInWithPassword(holder.credentials);
    clock.advance(15 * MINUTE);
    await expect(api.authenticator.signIn({ ticket, code: holder.nextCode() })).rejects.toThrow(
      "run out of time",
    );
  });

  it("stops after ten wrong codes, from wherever they come", async () => {
    const holder = await protectedTeacher();
    for (let count = 0; count < 10; count++)
      await expect(holder.api.authenticator.turnOff({ code: NO_CODE })).rejects.toThrow("expected");
    await expect(signInWith(holder, holder.nextCode())).rejects.toThrow("a lot of tries");
  });

  it("takes each recovery code once, and none that has been replaced", async () => {
    const holder = await protectedTeacher();
    const [first, second, third] = holder.recoveryCodes;
    await signInWith(holder, first.toLowerCase());
    await expect(signInWith(holder, first)).rejects.toThrow("has been used");

    const { recoveryCodes } = await holder.api.authenticator.renewRecoveryCodes({ code: second });
    await expect(signInWith(holder, third)).rejects.toThrow("has been used");
    await signInWith(holder, recoveryCodes[0]);
  });

  it("says so when AUTH_SECRET has changed", async () => {
    const holder = await protectedTeacher();
    const moved = { ...platform, settings: { ...platform.settings, authSecret: "another" } };
    const { actor } = (await holder.context()).visitor;
    await expect(unlockConsole(moved, actor, holder.nextCode())).rejects.toThrow("key has changed");
  });
});

it("needs a code to turn off, and sends a letter about each change", async () => {
  const holder = await protectedTeacher();
  await expect(holder.api.authenticator.turnOff({ code: NO_CODE })).rejects.toThrow("we expected");
  await holder.api.authenticator.turnOff({ code: holder.nextCode() });
  const other = school.visitor();
  const proof = await mailedProof(other, holder, "reset");
  await other.enter(other.api.accounts.resetPassword({ proof, password: "another sample one" }));

  await school.runJobs();
  const own = mailbox.unread.filter(({ to }) => to === holder.email);
  expect(own.map(({ subject }) => subject).sort()).toEqual([
    "Your Fourteen password was changed",
    "Your authenticator app was turned off at Fourteen",
    "Your authenticator app was turned on at Fourteen",
  ]);
});

it("needs a code to delete the account, and goes with it", async () => {
  const holder = await protectedTeacher();
  const remove = (code) => holder.api.privacy.deleteAccount({ confirmation: "DELETE", code });
  await expect(remove()).rejects.toThrow("we expected");
  await remove(holder.nextCode());
  expect(await db.authenticator.count({ where: { personId: holder.id } })).toBe(0);
});

it("opens the console to an operator for 12 hours from the last code", async () => {
  const holder = await confirmedTeacher();
  await db.person.update({ where: { id: holder.id }, data: { isOperator: true } });
  const opens = ({ api }) => api.operator.auditLog({ page: 1 }).then(Boolean, () => false);
  expect(await opens(holder)).toBe(false);

  await withPhone(holder);
  expect(await opens(holder)).toBe(true);
  clock.advance(12 * HOUR);
  await holder.enter(holder.api.accounts.startAsGuest());
  expect(await opens(holder)).toBe(false);
  expect(await holder.api.authenticator.status()).toMatchObject({ consoleIsLocked: true });

  const laptop = await signInWith(holder, holder.nextCode());
  expect([await opens(holder), await opens(laptop)]).toEqual([false, true]);
  await holder.api.authenticator.unlockConsole({ code: holder.nextCode() });
  expect(await opens(holder)).toBe(true);
  await holder.api.authenticator.turnOff({ code: holder.nextCode() });
  expect([await opens(holder), await opens(laptop)]).toEqual([false, false]);
});

describe("a session", () => {
  it("ends 180 days after signing in, however often its cookie is replaced", async () => {
    const holder = await school.teacher();
    clock.advance(179 * DAY);
    await holder.enter(holder.api.accounts.startAsGuest());
    clock.advance(DAY);
    expect(await holder.api.accounts.me()).toBeNull();
  });

  it("can end all of the others at once", async () => {
    const holder = await confirmedTeacher();
    await school
      .visitor()
      .enter(school.visitor().api.accounts.signInWithPassword(holder.credentials));
    expect((await holder.api.accounts.sessions()).rows).toHaveLength(2);
    await holder.api.accounts.endOtherSessions();
    expect((await holder.api.accounts.sessions()).rows).toMatchObject([{ isCurrent: true }]);
  });
});

it("refuses a password that a stranger would try first", async () => {
  const account = { name: "Sample", email: "guessable@example.org", password: "Mahjongg1234" };
  await expect(school.visitor().api.accounts.signUp(account)).rejects.toThrow("would try");
});
