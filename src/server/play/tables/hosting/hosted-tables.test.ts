import { describe, expect, it } from "vitest";
import { BETTOR } from "@/engine/game/rules";
import { midGame } from "@/engine/game/testing/positions";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { DAY, SECOND } from "@/server/platform/clock";
import { openSchool } from "@/server/testing/school";
import { closeIdleTablesJob, IDLE_TABLE_CLOSES_AFTER } from "../lifecycle/idle-tables";
import { MESSAGE_LASTS } from "../players/messages";
import { hostedTable, NEW_TABLE } from "../testing/own-tables";

const school = await openSchool();

const passOf = ({ view }) => ({
  do: "pass",
  tiles: view.rack.filter((tile) => tile !== "J").slice(0, 3),
});

describe("an invitation", () => {
  it("takes a code as people type it, and needs only a name", async () => {
    const { code, tableId, host, tableFor } = await hostedTable(school, { people: 1 });
    const friend = await school.guest();
    const typed = ` ${code.toLowerCase().replace("-", " ")} `;

    await expect(friend.api.hosting.join({ code: typed })).rejects.toThrow(/type your name/);
    await expect(tableFor(friend)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await friend.api.hosting.join({ code: typed, yourName: "Sample Zoë" });
    await friend.api.tables.sit({ tableId, position: 2 });

    const { chairs, invitation } = await tableFor(host);
    expect(chairs.map(({ occupant }) => occupant?.name)).toEqual([
      "Sample Host",
      undefined,
      "Sample Zoë",
      undefined,
    ]);
    expect(invitation.link).toBe(`http://localhost:3000/tables/join/${code}`);
    expect(await friend.api.tables.mine()).toMatchObject([{ id: tableId, isOwn: false }]);
  });

  it("never renames someone who has an account", async () => {
    const { code } = await hostedTable(school, { people: 1 });
    const teacher = await school.teacher("Sample Teacher");
    await teacher.api.hosting.join({ code, yourName: "Sample Other" });
    expect((await teacher.api.accounts.me()).name).toBe("Sample Teacher");
  });

  it("slows down someone who keeps guessing codes", async () => {
    const { hosting } = school.visitor().api;
    const guess = () => hosting.invitation({ code: "222222" }).catch(({ code }) => code);
    const answers = await Promise.all(Array.from({ length: 160 }, guess));
    expect(new Set(answers)).toEqual(new Set(["BAD_REQUEST", "TOO_MANY_REQUESTS"]));
  });
});

describe("a hosted table", () => {
  it("shows a watcher no rack, and lets no watcher move, talk or run the table", async () => {
    const { watcher, tableId, deal, gameFor, send } = await hostedTable(school);
    await deal();
    const forbidden = { code: "FORBIDDEN" };

    expect((await gameFor(watcher)).view).not.toHaveProperty("rack");
    await expect(send(watcher, { do: "skip" })).rejects.toMatchObject(forbidden);
    const { tables, hosting } = watcher.api;
    await expect(tables.say({ tableId, phrase: "Good luck!" })).rejects.toMatchObject(forbidden);
    await expect(tables.configure({ tableId, botPace: "brisk" })).rejects.toMatchObject(forbidden);
    await expect(hosting.close({ tableId })).rejects.toMatchObject(forbidden);
  });

  it("shows a preset message for a few seconds, and takes no other words", async () => {
    const { host, players, tableId, deal, gameFor, wait } = await hostedTable(school);
    const seat = (await deal()).indexOf(host);
    const heard = async () => (await gameFor(players[1])).players[seat].message;

    await host.api.tables.say({ tableId, phrase: "Good luck!" });
    expect(await heard()).toBe("Good luck!");
    await wait(MESSAGE_LASTS);
    expect(await heard()).toBeNull();
    await expect(host.api.tables.say({ tableId, phrase: "I need a 5 Bam" })).rejects.toThrow(
      /one of the messages/,
    );
  });

  it("stops at the plan's number of open tables", async () => {
    const host = await school.guest();
    const open = () => host.api.hosting.open({ ...NEW_TABLE, yourName: "Sample Host" });
    const { hostedTables } = await entitlementsOf(school.platform, host);
    const answers = await Promise.allSettled(Array.from({ length: hostedTables + 2 }, open));

    expect(answers.filter(({ value }) => value)).toHaveLength(hostedTables);
    await expect(open()).rejects.toThrow(/Close one first/);
    await host.api.hosting.close(answers.find(({ value }) => value).value);
    await expect(open()).resolves.toHaveProperty("tableId");
  });
});

describe("a turn timer", () => {
  it("has a bot's move made when it runs out, and leaves the player the seat", async () => {
    const { host, players, deal, gameFor, send, wait } = await hostedTable(school, {
      turnSeconds: 30,
    });
    await deal();
    await send(host, passOf(await gameFor(host)));

    await wait(29 * SECOND);
    expect(await gameFor(players[1])).toMatchObject({ turnClock: { msLeft: SECOND } });
    expect((await gameFor(host)).turnClock).toBeNull();

    await wait(SECOND);
    const { view, turnClock, players: seats } = await gameFor(players[1]);
    expect(view).toMatchObject({ ask: "pass", phase: { pass: 2 } });
    expect(turnClock).toEqual({ msLeft: 30 * SECOND });
    expect(seats[view.seat].isBot).toBe(false);
  });

  it("gives the whole time when it is switched on in mid-turn", async () => {
    const { host, tableId, deal, gameFor, wait } = await hostedTable(school);
    await deal();
    await wait(100 * SECOND);
    await host.api.tables.configure({ tableId, turnSeconds: 30 });
    await wait(SECOND);
    expect((await gameFor(host)).turnClock).toEqual({ msLeft: 29 * SECOND });
  });
});

describe("bad input", () => {
  it("gets its reason, and leaves the game as it was", async () => {
    const { host, players, deal, gameFor, send, stored } = await hostedTable(school);
    await deal();
    const game = await gameFor(host);
    await send(host, passOf(game), { actionId: "host-pass" });
    const before = await stored();
    const reasonFor = async (...request) => (await send(...request)).refusal.reason;

    const illegal = { do: "discard", tile: game.view.rack[0] };
    expect(await reasonFor(players[1], illegal)).toMatch(/Charleston/);
    expect(await reasonFor(host, passOf(game))).toMatch(/answer is in/);
    expect(await reasonFor(host, passOf(game), { promptId: `${game.id}:0` })).toMatch(/moved on/);
    expect(await reasonFor(host, { do: "challenge", target: 1 })).toMatch(/real-table/i);
    await expect(send(host, { do: "discard", tile: "10B" })).rejects.toThrow(/expected a tile/);
    await expect(send(players[1], illegal, { actionId: "host-pass" })).rejects.toThrow(/been used/);
    expect(await stored()).toEqual(before);
  });
});

describe("playing on", () => {
  it("moves the deal, and carries the scores, the kitty, the pie and the bettor", async () => {
    const rules = { bettor: true, kitty: { stake: 10, pot: 999 }, pie: { size: 300 } };
    const { host, deal, gameFor, send, jumpTo } = await hostedTable(school, { people: 5, rules });
    const first = await deal();
    expect((await gameFor(host)).view.rules.kitty.pot).toBe(0);

    await jumpTo({ ...midGame({ racks: { 0: "N" }, wallSize: 0 }), bet: 1 });
    await send(first[0], { do: "discard", tile: "N" });
    for (const player of first.slice(1, BETTOR)) await send(player, { do: "skip" });
    const { payments, toKitty } = (await gameFor(host)).view.result;
    expect(toKitty).toBeGreaterThan(0);

    const second = await deal();
    const turned = (bySeat) => [...bySeat.slice(1), bySeat[0]];
    const { view, players } = await gameFor(host);
    expect(second.map(({ id }) => id)).toEqual(turned(first).map(({ id }) => id));
    expect(players.map(({ score }) => score)).toEqual(turned(payments));
    expect(view.rules.kitty.pot).toBe(toKitty);
    expect(view.rules.pie.left).toEqual(turned(payments).map((payment) => 300 + payment));
  });
});

describe("an idle table", () => {
  async function wait(milliseconds) {
    school.clock.advance(milliseconds);
    await closeIdleTablesJob.run(school.platform, {});
  }

  it("closes by itself, counting from the last thing that a person did", async () => {
    const { host, tableId, code, deal, tableFor, gameFor, send } = await hostedTable(school);
    await wait(IDLE_TABLE_CLOSES_AFTER - DAY);
    await deal();
    await wait(IDLE_TABLE_CLOSES_AFTER - DAY);
    expect((await tableFor(host)).isClosed).toBe(false);

    await wait(DAY);
    expect(await tableFor(host)).toMatchObject({ isClosed: true, game: { seed: null } });
    expect(await host.api.tables.mine()).toEqual([]);
    await expect(send(host, passOf(await gameFor(host)))).rejects.toThrow(/has closed/);
    await expect(school.visitor().api.hosting.invitation({ code })).rejects.toThrow(/has closed/);
    const { dueAt } = await school.platform.db.table.findUnique({ where: { id: tableId } });
    expect(dueAt).toBeNull();
  });

  it("stays open if it is a class's", async () => {
    const { teacher, students, tableId } = await school.classroom();
    await students[0].api.tables.sit({ tableId, position: 0 });
    await wait(60 * DAY);

    expect((await teacher.api.tables.get({ tableId })).isClosed).toBe(false);
    await expect(teacher.api.hosting.close({ tableId })).rejects.toThrow(/as long as its class/);
  });
});
