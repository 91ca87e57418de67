import { nanoid } from "nanoid";
import { describe, expect, it } from "vitest";
import { hostedTable, soloTable } from "@/server/play/tables/testing/own-tables";
import { openSchool, PASSWORD } from "@/server/testing/school";

const school = await openSchool();

const newAddress = () => `${nanoid().toLowerCase()}x@example.org`;

async function signUp(browser, email = newAddress(), role = "learner") {
  const details = { name: "Sample Learner", email, password: PASSWORD, role };
  await browser.enter(browser.api.accounts.signUp(details));
  return Object.assign(browser, { email });
}

function signIn(browser, { email }, password = PASSWORD) {
  return browser.enter(browser.api.accounts.signInWithPassword({ email, password }));
}

async function askForReset(email) {
  await school.visitor().api.accounts.sendMail({ email, purpose: "reset" });
  return (await school.mailbox.next(email)).text;
}

describe("a learner's account", () => {
  it("teaches only after choosing to", async () => {
    const { api } = await signUp(school.visitor());
    await expect(api.classes.list()).rejects.toMatchObject({ code: "FORBIDDEN" });
    await api.accounts.startTeaching();
    expect((await api.classes.list()).rows).toEqual([]);
  });

  it("holds its address against a second sign-up of either kind", async () => {
    const { email } = await signUp(school.visitor());
    for (const role of ["learner", "teacher"]) {
      await expect(signUp(school.visitor(), email, role)).rejects.toThrow(/already an account/);
    }
  });

  it("can have its password reset", async () => {
    const learner = await signUp(school.visitor());
    await school.mailbox.next(learner.email);
    const [, token] = (await askForReset(learner.email)).match(/token=(\w+)/);
    const password = "another sample password";
    await school.visitor().api.accounts.resetPassword({ proof: { token }, password });
    expect((await signIn(school.visitor(), learner, password)).id).toBe(learner.id);
  });
});

describe("an account that a class made", () => {
  it("never teaches, has no password to reset, and leaves its address free", async () => {
    const email = newAddress();
    const { students } = await school.classroom([`Sample Student, ${email}`]);
    expect((await students[0].api.accounts.me()).email.address).toBe(email);

    await expect(students[0].api.accounts.startTeaching()).rejects.toThrow(/account of your own/);
    expect(await askForReset(email)).toContain("no such account");
    expect((await signUp(school.visitor(), email)).id).not.toBe(students[0].id);
  });
});

describe("a guest's games", () => {
  it("follow the guest on signing up, with moves that can still be undone", async () => {
    const { player, tableId, gameId, playUntil, gameFor } = await soloTable(school);
    const { view } = await playUntil((game) => game.view.phase.pass === 2);
    await signUp(player);

    const phone = await signIn(school.visitor(), player);
    expect(await phone.api.tables.mine()).toMatchObject([{ id: tableId, isOwn: true }]);
    expect((await gameFor(phone)).view).toEqual(view);
    await phone.api.practice.undo({ tableId, gameId });
    expect((await gameFor(phone)).view.phase.pass).toBe(1);
  });

  it("follow the guest on signing in at a friend's table", async () => {
    const account = await signUp(school.visitor());
    const { players, deal, gameFor } = await hostedTable(school);
    await deal();
    const { rack } = (await gameFor(players[1])).view;

    await signIn(players[1], account);
    expect((await gameFor(account)).view.rack).toEqual(rack);
  });

  it("go to a bot where the account already has a seat, so the game goes on", async () => {
    const { host, players, deal, gameFor, wait } = await hostedTable(school);
    const guestSeat = (await deal()).indexOf(players[1]);
    await signUp(host);
    const { rack } = (await gameFor(host)).view;

    await signIn(players[1], host);
    await wait(0);
    const { view, players: seats } = await gameFor(players[1]);
    expect(view.rack).toEqual(rack);
    expect(seats[guestSeat].isBot).toBe(true);
    expect(view.phase.answered[guestSeat]).toBe(true);
  });
});
