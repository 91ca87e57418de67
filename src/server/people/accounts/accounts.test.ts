import { afterEach, describe, expect, it, vi } from "vitest";
import { DAY, MINUTE } from "@/server/platform/clock";
import { codeIn, linkIn } from "@/server/testing/mailbox";
import { openSchool, PASSWORD } from "@/server/testing/school";
import { redeemTicket } from "./sessions";

const school = await openSchool();

afterEach(() => vi.useRealTimers());

function tokenIn(mail) {
  return new URL(linkIn(mail)).searchParams.get("token");
}

async function mailed(email, purpose) {
  await school.visitor().api.accounts.sendMail({ email, purpose });
  return school.mailbox.next(email);
}

async function confirmedTeacher() {
  const teacher = await school.teacher();
  await teacher.api.accounts.confirmEmail({
    proof: { token: tokenIn(await school.mailbox.next(teacher.email)) },
  });
  return teacher;
}

describe("a teacher's password", () => {
  it("signs in, however the address is typed", async () => {
    const { email, id } = await school.teacher();
    const laptop = school.visitor();
    await laptop.enter(
      laptop.api.accounts.signInWithPassword({
        email: ` ${email.toUpperCase()} `,
        password: PASSWORD,
      }),
    );
    expect(laptop.id).toBe(id);
  });

  it("gets the same refusal when wrong as for an unknown address", async () => {
    const { email } = await school.teacher();
    const refusal = (input) =>
      school
        .visitor()
        .api.accounts.signInWithPassword(input)
        .catch((error) => error.message);
    const wrong = await refusal({ email, password: "not the password" });
    expect(wrong).toMatch(/don't go together/);
    expect(await refusal({ email: "nobody@example.org", password: PASSWORD })).toBe(wrong);
  });

  it("cannot be guessed at from many addresses, and a mailed link still signs in", async () => {
    const { email, id } = await confirmedTeacher();
    const attempt = (password) =>
      school.visitor().api.accounts.signInWithPassword({ email, password });
    for (let guess = 0; guess < 10; guess++)
      await expect(attempt(`guess ${guess}`)).rejects.toThrow(/don't go together/);
    await expect(attempt(PASSWORD)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });

    const token = tokenIn(await mailed(email, "signIn"));
    const phone = school.visitor();
    await phone.enter(phone.api.accounts.signInWithMail({ proof: { token } }));
    expect(phone.id).toBe(id);
  });

  it("makes one account from two sign-ups at once", async () => {
    const details = { name: "Sample Teacher", email: "twice@example.org", password: PASSWORD };
    const answers = await Promise.allSettled(
      [1, 2].map(() => school.visitor().api.accounts.signUp(details)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(answers.find(({ reason }) => reason).reason.message).toMatch(/already an account/);
  });

  it("is reset by the mailed code, which signs out other devices", async () => {
    const teacher = await confirmedTeacher();
    const { email } = teacher;
    const proof = { email, code: codeIn(await mailed(email, "reset")) };
    const phone = school.visitor();
    await phone.enter(
      phone.api.accounts.resetPassword({ proof, password: "another sample password" }),
    );

    expect(phone.id).toBe(teacher.id);
    expect(await teacher.api.accounts.me()).toBeNull();
    const signIn = (password) =>
      school.visitor().api.accounts.signInWithPassword({ email, password });
    await expect(signIn(PASSWORD)).rejects.toThrow(/don't go together/);
    await expect(signIn("another sample password")).resolves.toHaveProperty("ticket");
  });
});

describe("a mailed link or code", () => {
  it("confirms the address", async () => {
    const teacher = await school.teacher();
    expect((await teacher.api.accounts.me()).email.confirmed).toBe(false);
    const code = codeIn(await school.mailbox.next(teacher.email));
    await teacher.api.accounts.confirmEmail({ proof: { email: teacher.email, code } });
    expect((await teacher.api.accounts.me()).email.confirmed).toBe(true);
  });

  it("works once, and leads to the configured address", async () => {
    const { email } = await confirmedTeacher();
    const mail = await mailed(email, "signIn");
    expect(linkIn(mail)).toMatch(/^http:\/\/localhost:3000\/sign-in\/link\?token=/);
    const { accounts } = school.visitor().api;
    await expect(
      accounts.signInWithMail({ proof: { token: tokenIn(mail) } }),
    ).resolves.toHaveProperty("ticket");
    await expect(accounts.signInWithMail({ proof: { token: tokenIn(mail) } })).rejects.toThrow(
      /has been used/,
    );
    await expect(accounts.signInWithMail({ proof: { email, code: codeIn(mail) } })).rejects.toThrow(
      /isn't the code/,
    );
  });

  it("expires", async () => {
    const { email } = await confirmedTeacher();
    const token = tokenIn(await mailed(email, "signIn"));
    school.clock.advance(31 * MINUTE);
    await expect(
      school.visitor().api.accounts.signInWithMail({ proof: { token } }),
    ).rejects.toThrow(/too old/);
  });

  it("serves only its own purpose", async () => {
    const { email } = await school.teacher();
    const proof = { token: tokenIn(await school.mailbox.next(email)) };
    const { accounts } = school.visitor().api;
    await expect(accounts.signInWithMail({ proof })).rejects.toThrow(/That link/);
    await expect(accounts.resetPassword({ proof, password: PASSWORD })).rejects.toThrow(
      /That link/,
    );
  });

  it("tells only the address's owner that there is no account", async () => {
    const mail = await mailed("stranger@example.org", "signIn");
    expect(mail.text).toContain("no such account");
    expect(mail.text).not.toContain("token=");
  });

  it.each([
    ["a new password", "a password chosen afresh"],
    ["no password", null],
  ])("takes an unconfirmed account from whoever signed up, leaving %s", async (_, newPassword) => {
    const impostor = await school.teacher();
    const { email } = impostor;
    await school.mailbox.next(email);
    const owner = school.visitor();
    const proof = { token: tokenIn(await mailed(email, "signIn")) };
    await owner.enter(owner.api.accounts.signInWithMail({ proof, newPassword }));

    expect((await owner.api.accounts.me()).email.confirmed).toBe(true);
    expect(await impostor.api.accounts.me()).toBeNull();
    const signIn = (password) => impostor.api.accounts.signInWithPassword({ email, password });
    await expect(signIn(PASSWORD)).rejects.toThrow(/don't go together/);
    if (newPassword) expect(await signIn(newPassword)).toHaveProperty("ticket");
    else expect(await school.platform.db.password.count({ where: { login: email } })).toBe(0);
  });

  it("ends no password or session before it has said so, by link or by code", async () => {
    const teacher = await school.teacher();
    const { email } = teacher;
    await school.mailbox.next(email);
    const mail = await mailed(email, "signIn");
    const { accounts } = school.visitor().api;
    for (const proof of [{ token: tokenIn(mail) }, { email, code: codeIn(mail) }]) {
      expect(await accounts.signInWithMail({ proof })).toEqual({ endsPassword: true });
      await expect(accounts.signInWithMail({ proof, newPassword: "short" })).rejects.toThrow("10");
    }
    expect(await teacher.api.accounts.me()).not.toBeNull();
    expect(await accounts.signInWithPassword({ email, password: PASSWORD })).toBeDefined();

    const proof = { token: tokenIn(mail) };
    await accounts.signInWithMail({ proof, newPassword: PASSWORD });
    expect(await accounts.signInWithPassword({ email, password: PASSWORD })).toBeDefined();
  });

  it("leaves a confirmed account's password alone, whatever is sent with the link", async () => {
    const { email } = await confirmedTeacher();
    const { accounts } = school.visitor().api;
    const proof = { token: tokenIn(await mailed(email, "signIn")) };
    await accounts.signInWithMail({ proof, newPassword: null });
    expect(await accounts.signInWithPassword({ email, password: PASSWORD })).toBeDefined();
  });

  it("asks which of two people who share an address is signing in", async () => {
    const email = "couple@example.org";
    const room = await school.classroom([
      `Sample One, ${email}`,
      `Sample Two, ${email}`,
      "Sample Zed",
    ]);
    const [one, two, third] = room.students;
    await one.api.placement.start({ background: "never" });

    const proof = { email, code: codeIn(await mailed(email, "signIn")) };
    const ipad = school.visitor();
    expect(await ipad.api.accounts.signInWithMail({ proof })).toEqual({
      chooseFrom: [
        { id: one.id, name: "Sample One" },
        { id: two.id, name: "Sample Two" },
      ],
    });
    await expect(
      ipad.api.accounts.signInWithMail({ proof, personId: third.id }),
    ).rejects.toMatchObject({ code: "NOT_FOUND" });
    await ipad.enter(ipad.api.accounts.signInWithMail({ proof, personId: two.id }));

    expect(ipad.id).toBe(two.id);
    const { students } = await room.overview();
    expect(students.map(({ placement }) => placement !== null)).toEqual([true, false, false]);
  });
});

describe("a personal code", () => {
  it("is read however it is typed", async () => {
    const room = await school.classroom(["Sample A"]);
    const [{ id, code }] = (await room.overview()).students;
    for (const typed of [
      ` ${code.toLowerCase()} `,
      code.replace("-", ""),
      code.replace("-", " – "),
    ]) {
      expect((await school.student(typed)).id).toBe(id);
    }
  });

  it("says which characters are never in one", async () => {
    await expect(school.student("K7M4-PXO1")).rejects.toThrow(/never use 0, O, 1, I or L/);
  });

  it("lets a room of 24 in from one address, each mistyping twice", async () => {
    const room = await school.classroom([]);
    const text = Array.from({ length: 24 }, (_, at) => `Sample Student ${at}`).join("\n");
    await room.teacher.api.students.add({ classId: room.classId, text });
    const { students } = await room.overview();

    const signedIn = students.map(async ({ code }) => {
      const ipad = school.visitor("the classroom");
      for (const typo of [code.slice(0, -1), `${code}X`]) {
        await expect(ipad.api.classes.enterCode({ code: typo })).rejects.toMatchObject({
          code: "BAD_REQUEST",
        });
      }
      return (await ipad.enter(ipad.api.classes.enterCode({ code }))).id;
    });
    expect(await Promise.all(signedIn)).toEqual(students.map(({ id }) => id));
  });

  it("slows sustained guessing, for a while and at that address only", async () => {
    const room = await school.classroom(["Sample A"]);
    const [{ code }] = (await room.overview()).students;
    const { classes } = school.visitor("a guesser").api;
    const outcomes = [];
    for (let guess = 0; guess < 160; guess++) {
      outcomes.push(await classes.enterCode({ code: "2222-2222" }).catch((error) => error.code));
    }
    expect(outcomes.indexOf("TOO_MANY_REQUESTS")).toBe(150);
    await expect(classes.enterCode({ code })).rejects.toThrow(/Please wait \d minutes/);
    await expect(school.student(code)).resolves.toBeDefined();

    // The limiter's library reads the system's date.
    vi.setSystemTime(Date.now() + 6 * MINUTE);
    await expect(classes.enterCode({ code })).resolves.toHaveProperty("ticket");
  });
});

describe("a session", () => {
  it("can be ended from another device", async () => {
    const teacher = await school.teacher();
    const phone = school.visitor();
    await phone.enter(
      phone.api.accounts.signInWithPassword({ email: teacher.email, password: PASSWORD }),
    );

    const other = (await teacher.api.accounts.sessions()).rows.find(({ isCurrent }) => !isCurrent);
    await teacher.api.accounts.endSession({ sessionId: other.id });
    expect(await phone.api.accounts.me()).toBeNull();
    expect((await teacher.api.accounts.sessions()).rows).toHaveLength(1);
  });

  it("has a ticket that works once, and not for long", async () => {
    const first = await school.visitor().api.accounts.startAsGuest();
    const second = await school.visitor().api.accounts.startAsGuest();
    expect(await redeemTicket(school.platform, first.ticket)).not.toBeNull();
    expect(await redeemTicket(school.platform, first.ticket)).toBeNull();
    school.clock.advance(6 * MINUTE);
    expect(await redeemTicket(school.platform, second.ticket)).toBeNull();
  });

  it("outlasts a long absence, but not forever", async () => {
    const teacher = await school.teacher();
    school.clock.advance(90 * DAY);
    expect(await teacher.api.accounts.me()).not.toBeNull();
    school.clock.advance(91 * DAY);
    expect(await teacher.api.accounts.me()).toBeNull();
  });
});

describe("a guest", () => {
  it("keeps the work done as a guest on signing in", async () => {
    const room = await school.classroom(["Sample A"]);
    const [{ id, code }] = (await room.overview()).students;
    const guest = await school.guest();
    const guestId = guest.id;
    await guest.api.placement.start({ background: "never" });
    const progress = { lessonSlug: "tiles", updatedAt: school.clock.now() };
    await school.platform.db.lessonProgress.createMany({
      data: [
        { ...progress, personId: guestId, tasksDone: ["a", "b"] },
        { ...progress, personId: id, tasksDone: ["b", "c"] },
      ],
    });

    await guest.enter(guest.api.classes.enterCode({ code }));

    expect((await room.overview()).students[0].placement).toMatchObject({ background: "never" });
    const rows = await school.platform.db.lessonProgress.findMany({
      where: { personId: { in: [id, guestId] } },
    });
    expect(rows.map(({ personId, tasksDone }) => [personId, tasksDone.sort()])).toEqual([
      [id, ["a", "b", "c"]],
    ]);
  });

  it("is the only kind of person that is ever merged", async () => {
    const room = await school.classroom();
    const [first] = room.students;
    await first.api.placement.start({ background: "never" });
    await first.enter(
      first.api.classes.enterCode({ code: (await room.overview()).students[1].code }),
    );
    const { students } = await room.overview();
    expect(students.map(({ placement }) => placement !== null)).toEqual([true, false]);
  });
});
