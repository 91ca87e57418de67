import { button, press } from "./support/controls";
import { expect, expectAccessible, test } from "./support/test";

const win = (winner, from) => ({ kind: "win", winner, from, value: 25, jokerless: false });

/** As version 0.1.0 saved it. Every later version must open it, so it is never edited. */
const SAVED_EVENING = {
  players: ["Sample A", "Sample B", "Sample C", "Sample D"],
  forMoney: true,
  rules: {
    seats: 4,
    handsPerSeat: 1,
    ghost: false,
    noCard: false,
    realTable: false,
    wrongChallenge: "pay",
    coldWall: false,
    hotWall: false,
    lastDiscardWinsOnly: false,
    tenJokers: false,
    blanks: 0,
    doubles: true,
    bettor: false,
    kitty: { stake: 25, pot: 0 },
    pie: null,
    tournament: null,
  },
  games: [
    { ending: win(0, 1), rolledDoubles: false },
    { ending: win(0, null), rolledDoubles: true },
    { ending: win(0, 1), rolledDoubles: false },
    { ending: { kind: "dead-hands" }, rolledDoubles: false },
    { ending: win(0, null), rolledDoubles: false },
  ],
};

async function openSavedEvening(page) {
  await page.goto("/score");
  await page.evaluate(
    (evening) => localStorage.setItem("fourteen.score-pad", JSON.stringify(evening)),
    SAVED_EVENING,
  );
  await page.reload();
}

test("any game of a saved evening can be changed or removed", async ({ newPage }) => {
  const page = await newPage("phone");
  await openSavedEvening(page);
  const totals = page.getByRole("table", { name: "Totals" }).getByRole("cell");
  const games = page.getByRole("list", { name: "Games, newest first" }).locator("> li");
  await expect(totals).toHaveText(["−$0.75", "+$1.75", "−$0.75", "−$0.25"]);

  await press(page, "Change game 2");
  await expect(page.getByLabel("East rolled doubles")).toBeChecked();
  await expectAccessible(page);
  await page.getByLabel("East rolled doubles").uncheck();
  await page.getByRole("radio", { name: "Wall game" }).check();
  await press(page, "Save this game");
  // The wall game fills the kitty, which the winner of game 3 now takes.
  await expect(totals).toHaveText(["$0", "−$1.50", "+$1", "+$0.50"]);
  await expect(games).toHaveCount(5);

  await press(page, "Change game 2");
  await press(page, "Remove this game");
  await press(page, "Remove it");
  await page.reload();
  await expect(totals).toHaveText(["+$0.25", "−$1.25", "+$0.25", "+$0.75"]);
  await expect(games).toContainText(["Sample D won", "dead hands", "Sample C won", "Sample A won"]);
  await expectAccessible(page);

  for (const game of [4, 3, 2]) await press(page, `Undo game ${game}`);
  for (let times = 0; times < 3; times++) await press(page, "Put it back");
  await expect(totals).toHaveText(["+$0.25", "−$1.25", "+$0.25", "+$0.75"]);
});

test("a double click undoes one game, which can be put back after a reload", async ({
  newPage,
}) => {
  const page = await newPage("phone");
  await openSavedEvening(page);
  const games = page.getByRole("list", { name: "Games, newest first" }).locator("> li");

  await button(page, "Undo game 5").dblclick({ delay: 40 });
  await expect(games).toHaveCount(4);
  await press(page, "Undo game 4");
  await page.reload();
  await button(page, "Put it back").dblclick({ delay: 40 });
  await expect(games).toHaveCount(4);
  await press(page, "Put it back");
  await expect(games).toHaveCount(5);
});
