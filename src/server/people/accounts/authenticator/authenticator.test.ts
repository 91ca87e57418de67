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
  const her = await school.teacher();
  const proof = { email: her.email, code: codeIn(await mailbox.next(her.email)) };
  await her.api.accounts.confirmEmail({ proof });
  return Object.assign(her, { credentials: { email: her.email, password: PASSWORD } });
}

/** `nextCode` waits for her phone to show a new code, and gives it. */
async function withPhone(her) {
  const setup = await her.api.authenticator.begin({ password: PASSWORD });
  const app = URI.parse(setup.link);
  const codeAt = (offset) => app.generate({ timestamp: +clock.now() + offset });
  const { recoveryCodes } = await her.api.authenticator.turnOn({ code: codeAt(0) });
  function nextCode() {
    clock.advance(30 * SECOND);
    return codeAt(0);
  }
  return Object.assign(her, { setup, recoveryCodes, codeAt, nextCode });
}

const protectedTeacher = async () => withPhone(await confirmedTeacher());

async function signInWith(her, code, browser = school.visitor()) {
  const { ticket } = await browser.api.accounts.signInWithPassword(her.credentials);
  return browser.enter(browser.api.authenticator.signIn({ ticket, code }));
}

async function mailedProof({ api }, { email }, purpose) {
  await api.accounts.sendMail({ email, purpose });
  return { email, code: codeIn(await mailbox.next(email)) };
}

describe("turning it on", () => {
  it("takes an account of her own, a confirmed address and her password", async () => {
    const begin = ({ api }, password = PASSWORD) => api.authenticator.begin({ password });
    const { students, teacher } = await school.classroom(["Sample A"]);
    await expect(begin(await school.guest())).rejects.toThrow("an account of your own");
    await expect(begin(students[0])).rejects.toThrow("an account of your own");
    await expect(begin(teacher)).rejects.toThrow("confirm your e-mail address");
    await expect(begin(await confirmedTeacher(), "a guess")).rejects.toThrow("isn't your password");
    await expect(begin(await protectedTeacher())).rejects.toThrow("is on already");
  });

  it("changes nothing until her app's first code, which signs out her other devices", async () => {
    const her = await confirmedTeacher();
    await her.api.authenticator.begin({ password: PASSWORD });
    await expect(her.api.authenticator.turnOn({ code: NO_CODE })).rejects.toThrow("we expected");
    const other = school.visitor();
    await other.enter(other.api.accounts.signInWithPassword(her.credentials));

    await withPhone(her);
    expect(await other.api.accounts.me()).toBeNull();
    expect(await her.api.authenticator.status()).toMatchObject({ recoveryCodesLeft: 8 });
  });

  it("leaves no secret readable in the database or in her export", async () => {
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
    ["a password", ({ api }, her) => api.accounts.signInWithPassword(her.credentials)],
    [
      "a mailed code",
      async (guest, her) =>
        guest.api.accounts.signInWithMail({ proof: await mailedProof(guest, her, "signIn") }),
    ],
    [
      "a password reset",
      async (guest, her) =>
        guest.api.accounts.resetPassword({
          proof: await mailedProof(guest, her, "reset"),
          password: "another sample password",
        }),
    ],
    [
      "a personal code",
      async ({ api }, her) => {
        await db.personalCode.create({ data: { personId: her.id, code: "K7M4PX22" } });
        return api.classes.enterCode({ code: "K7M4PX22" });
      },
    ],
    [
      "any feature that opens a session",
      async (guest, her) => openSession(platform, (await guest.context()).visitor, her.id),
    ],
  ])("with %s gives no session, and merges no guest, before the code", async (_, begin) => {
    const her = await protectedTeacher();
    const guest = await school.guest();
    const mergedInto = async (id) => (await db.person.findUnique({ where: { id } })).mergedIntoId;
    const guestId = guest.id;

    const { ticket, needsCode } = await begin(guest, her);
    expect(needsCode).toBe(true);
    expect(await redeemTicket(platform, ticket)).toBeNull();
    await expect(guest.api.authenticator.signIn({ ticket, code: NO_CODE })).rejects.toThrow();
    expect(await mergedInto(guestId)).toBeNull();

    await guest.enter(guest.api.authenticator.signIn({ ticket, code: her.nextCode() }));
    expect([guest.id, await mergedInto(guestId)]).toEqual([her.id, her.id]);
    await expect(guest.api.authenticator.signIn({ ticket, code: her.nextCode() })).rejects.toThrow(
      "start again",
    );
  });

  it("takes a code once, even from two browsers at the same moment", async () => {
    const her = await protectedTeacher();
    const code = her.nextCode();
    const tries = await Promise.allSettled([signInWith(her, code), signInWith(her, code)]);
    expect(tries.map(({ reason }) => reason?.message).filter(Boolean)).toEqual([
      expect.stringContaining("works only once"),
    ]);
  });

  it("forgives half a minute and a space, but not more", async () => {
    const her = await protectedTeacher();
    clock.advance(5 * MINUTE);
    await expect(signInWith(her, her.codeAt(-MINUTE))).rejects.toThrow("we expected");
    await signInWith(her, her.codeAt(-30 * SECOND).replace(/^.../, " $& "));
  });

  it("gives her a quarter of an hour to find her phone", async () => {
    const her = await protectedTeacher();
    const { api } = school.visitor();
    const { ticket } = await api.accounts.signInWithPassword(her.credentials);
    clock.advance(15 * MINUTE);
    await expect(api.authenticator.signIn({ ticket, code: her.nextCode() })).rejects.toThrow(
      "run out of time",
    );
  });

  it("stops after ten wrong codes, from wherever they come", async () => {
    const her = await protectedTeacher();
    for (let count = 0; count < 10; count++)
      await expect(her.api.authenticator.turnOff({ code: NO_CODE })).rejects.toThrow("expected");
    await expect(signInWith(her, her.nextCode())).rejects.toThrow("a lot of tries");
  });

  it("takes each recovery code once, and none that has been replaced", async () => {
    const her = await protectedTeacher();
    const [first, second, third] = her.recoveryCodes;
    await signInWith(her, first.toLowerCase());
    await expect(signInWith(her, first)).rejects.toThrow("has been used");

    const { recoveryCodes } = await her.api.authenticator.renewRecoveryCodes({ code: second });
    await expect(signInWith(her, third)).rejects.toThrow("has been used");
    await signInWith(her, recoveryCodes[0]);
  });

  it("says so when AUTH_SECRET has changed", async () => {
    const her = await protectedTeacher();
    const moved = { ...platform, settings: { ...platform.settings, authSecret: "another" } };
    const { actor } = (await her.context()).visitor;
    await expect(unlockConsole(moved, actor, her.nextCode())).rejects.toThrow("key has changed");
  });
});

it("needs a code to turn off, and tells her of each change", async () => {
  const her = await protectedTeacher();
  await expect(her.api.authenticator.turnOff({ code: NO_CODE })).rejects.toThrow("we expected");
  await her.api.authenticator.turnOff({ code: her.nextCode() });
  const other = school.visitor();
  const proof = await mailedProof(other, her, "reset");
  await other.enter(other.api.accounts.resetPassword({ proof, password: "another sample one" }));

  await school.runJobs();
  const hers = mailbox.unread.filter(({ to }) => to === her.email);
  expect(hers.map(({ subject }) => subject).sort()).toEqual([
    "Your Fourteen password was changed",
    "Your authenticator app was turned off at Fourteen",
    "Your authenticator app was turned on at Fourteen",
  ]);
});

it("needs a code to delete her account, and goes with it", async () => {
  const her = await protectedTeacher();
  const remove = (code) => her.api.privacy.deleteAccount({ confirmation: "DELETE", code });
  await expect(remove()).rejects.toThrow("we expected");
  await remove(her.nextCode());
  expect(await db.authenticator.count({ where: { personId: her.id } })).toBe(0);
});

it("opens the console to an operator for 12 hours from her last code", async () => {
  const her = await confirmedTeacher();
  await db.person.update({ where: { id: her.id }, data: { isOperator: true } });
  const opens = ({ api }) => api.operator.auditLog({ page: 1 }).then(Boolean, () => false);
  expect(await opens(her)).toBe(false);

  await withPhone(her);
  expect(await opens(her)).toBe(true);
  clock.advance(12 * HOUR);
  await her.enter(her.api.accounts.startAsGuest());
  expect(await opens(her)).toBe(false);
  expect(await her.api.authenticator.status()).toMatchObject({ consoleIsLocked: true });

  const laptop = await signInWith(her, her.nextCode());
  expect([await opens(her), await opens(laptop)]).toEqual([false, true]);
  await her.api.authenticator.unlockConsole({ code: her.nextCode() });
  expect(await opens(her)).toBe(true);
  await her.api.authenticator.turnOff({ code: her.nextCode() });
  expect([await opens(her), await opens(laptop)]).toEqual([false, false]);
});

describe("a session", () => {
  it("ends 180 days after she signed in, however often its cookie is replaced", async () => {
    const her = await school.teacher();
    clock.advance(179 * DAY);
    await her.enter(her.api.accounts.startAsGuest());
    clock.advance(DAY);
    expect(await her.api.accounts.me()).toBeNull();
  });

  it("can end all of her others at once", async () => {
    const her = await confirmedTeacher();
    await school.visitor().enter(school.visitor().api.accounts.signInWithPassword(her.credentials));
    expect((await her.api.accounts.sessions()).rows).toHaveLength(2);
    await her.api.accounts.endOtherSessions();
    expect((await her.api.accounts.sessions()).rows).toMatchObject([{ isCurrent: true }]);
  });
});

it("refuses a password that a stranger would try first", async () => {
  const account = { name: "Sample", email: "guessable@example.org", password: "Mahjongg1234" };
  await expect(school.visitor().api.accounts.signUp(account)).rejects.toThrow("would try");
});
