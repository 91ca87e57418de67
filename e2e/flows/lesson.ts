import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import type { Move } from "@/engine/game/move";
import { modelAnswer } from "@/engine/teaching/exercises/exercise";
import type { GuidedScript } from "@/engine/teaching/lessons/guided-script";
import type { Lesson, LessonStep } from "@/engine/teaching/lessons/lesson";
import type { Task } from "@/engine/teaching/lessons/task";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { readLessons, type ShippedLesson } from "@/server/learning/lessons/content/lessons";

const reading = readLessons(fileURLToPath(new URL("../../content", import.meta.url)));

export async function readCourse(): Promise<ShippedLesson[]> {
  const lessons = await reading;
  if (!lessons.ok) throw new Error(lessons.error.join("\n"));
  return lessons.value;
}

export async function readLesson(slug: string): Promise<Lesson> {
  const lesson = (await readCourse()).find((each) => each.slug === slug);
  if (!lesson) throw new Error(`There is no lesson called ${slug}.`);
  return lesson;
}

/** Taps the choices at these places, and has them checked. */
export async function answerWith(page: Page, { exercise }: Task, picks: number[]): Promise<void> {
  const question = page.getByRole("group", { name: exercise.question.prompt });
  for (const pick of picks) await question.locator("button, input").nth(pick).click();
  await page.getByRole("button", { name: "Check my answer" }).click();
}

export async function doTask(page: Page, task: Task): Promise<void> {
  await answerWith(page, task, modelAnswer(task.exercise));
  await page.getByRole("button", { name: "Next", exact: true }).click();
}

/** From the lesson's page, wherever the learner has got to in it, to "Lesson complete". */
export async function finishLesson(page: Page, slug: string): Promise<void> {
  const { steps, game } = await readLesson(slug);
  if (game) await finishGame(page, game);
  else await finishSteps(page, steps);
  await expect(page.getByRole("heading", { name: "Lesson complete" })).toBeVisible();
}

async function finishSteps(page: Page, steps: LessonStep[]): Promise<void> {
  const parts = page.getByRole("navigation", { name: "Parts of this lesson" });
  const tryIt = page.getByRole("button", { name: "Try it" });
  const position = page.getByText(/Question \d+ of/);

  // A tap is lost until the page's script has started, and a drawn scene or a rack shows that it has.
  await expect(
    page.locator("main [data-tile], main [role=img] [style*=opacity]").first(),
  ).toBeVisible();
  const firstStep = Number(await parts.locator("[aria-current]").innerText()) - 1;

  for (const { title, tasks } of steps.slice(firstStep)) {
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
    if (await tryIt.isVisible()) await tryIt.click();
    const firstTask = Number(/\d+/.exec(await position.innerText())) - 1;
    for (const task of tasks.slice(firstTask)) await doTask(page, task);
  }
}

/** Goes to the guided game's table, and through its tour if the game has not begun. */
export async function sitDown(page: Page): Promise<void> {
  await page.getByRole("button", { name: /(at|to) the table/ }).click();
  const guide = page.getByRole("region", { name: "Your guide" });
  await expect(guide).toBeVisible();
  const done = guide.getByRole("button", { name: "Done" });
  while (await done.isVisible()) await done.click();
}

async function finishGame(page: Page, { moves }: GuidedScript): Promise<void> {
  await sitDown(page);
  const guide = page.getByRole("region", { name: "Your guide" });
  const words = await guide.innerText();
  for (const { why, move } of moves.slice(moves.findIndex((each) => words.includes(each.why)))) {
    await expect(guide).toContainText(why);
    await makeMove(page, move);
  }
  await page.getByRole("button", { name: "Finish the lesson" }).click();
}

export async function makeMove(page: Page, move: Move): Promise<void> {
  const { tiles = [], button } = tapsFor(move);
  const rack = page.getByRole("toolbar", { name: "Your tiles" });
  for (const tile of tiles) {
    const name = new RegExp(`^${tileName(tile)}`);
    await rack.getByRole("button", { name, pressed: false }).first().click();
  }
  const prompt = page.getByRole("region", { name: "What to do" });
  await prompt.getByRole("button", { name: button }).first().click();
}

function tapsFor(move: Move): { tiles?: Tile[]; button: RegExp } {
  switch (move.do) {
    case "pass":
      return { tiles: move.tiles, button: move.tiles.length < 3 ? /blind$/ : /^Pass 3 tiles/ };
    case "vote":
      return { button: move.again ? /^Yes/ : /^No/ };
    case "courtesy":
      return { tiles: move.tiles, button: /^Offer/ };
    case "discard":
      return { tiles: [move.tile], button: /^Discard/ };
    case "skip":
      return { button: /^Let it go/ };
    case "call":
      return { button: /^Call for/ };
    case "exchange":
      return { button: /^Swap for/ };
    default:
      return { button: /^Mah Jongg/ };
  }
}
