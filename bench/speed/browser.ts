import { chromium, type Browser, type Page } from "@playwright/test";
import { build } from "esbuild";
import { isChoice } from "@/engine/coach/is-choice";
import { applyMoveInPlace, startGame } from "@/engine/game/game";
import { EAST } from "@/engine/game/rules";
import type { Position } from "@/engine/record/position";
import { playBotGame } from "@/engine/simulation/simulate";
import { seatView, type SeatView } from "@/engine/view/seat-view";
import { findChromium } from "../../scripts/steps/browser.mjs";
import { REFERENCE_CARD as card } from "../cards";
import type * as Timers from "./page";
import { report } from "./timing";

type Question = Timers.CoachRequest;
type Timed = { times: number[]; cpuTime: number };

const GAMES = 8;
/** Nothing listens here: Playwright answers every request. */
const ORIGIN = "http://localhost";

export async function reportBrowser(): Promise<void> {
  const games = Array.from(
    { length: GAMES },
    (_, game) => playBotGame(card, `browser/${game}`, "club").position,
  );
  const hints = games.flatMap(choicesOfEast).map((view) => ({ view }));
  const reviews = games.map((game) => ({ game }));
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: ["--disable-background-networking", "--disable-gpu"],
  });
  try {
    console.log(`Chromium ${browser.version()}: ${hints.length} hints and ${GAMES} reviews.`);
    await reportHints(browser, hints);
    await reportReviews(browser, reviews);
  } finally {
    await browser.close();
  }
}

function choicesOfEast({ rules, deal, moves }: Position): SeatView[] {
  const state = startGame(rules, deal);
  const views: SeatView[] = [];
  for (const move of moves) {
    const view = seatView(state, EAST);
    if (move.seat === EAST && isChoice(card, view, move)) views.push(structuredClone(view));
    applyMoveInPlace(card, state, move.seat, move);
  }
  return views;
}

/** On a wide screen the coach's panel is open from the start. Elsewhere it is opened later. */
async function reportHints(browser: Browser, hints: Question[]): Promise<void> {
  const wide = await openPage(browser);
  reportOne("A hint: the first, asked as the page opens", await ask(wide, hints.slice(0, 1)));
  await wide.close();

  const page = await openPage(browser);
  reportOne("Warming the worker, as the page opens", await timeInPage(page, "timeWarmUp"));
  reportOne("A hint: the first, asked after that", await ask(page, hints.slice(0, 1)));
  reportRest("A hint", await ask(page, hints.slice(1)));
  await page.close();
}

async function reportReviews(browser: Browser, reviews: Question[]): Promise<void> {
  const page = await openPage(browser);
  reportOne("A review: the first, which starts the worker", await ask(page, reviews.slice(0, 1)));
  reportRest("A review", await ask(page, reviews.slice(1)));
}

function reportOne(name: string, { times, cpuTime }: Timed): void {
  report(name, times[0]!, "ms");
  report("  its CPU time", cpuTime, "ms");
}

function reportRest(name: string, { times, cpuTime }: Timed): void {
  const sorted = times.toSorted((left, right) => left - right);
  report(`${name}: the median of the rest`, sorted[Math.floor(sorted.length / 2)]!, "ms");
  report("  the slowest of them", sorted.at(-1)!, "ms");
  report("  their mean CPU time", cpuTime / sorted.length, "ms");
}

function ask(page: Page, questions: Question[]): Promise<Timed> {
  return timeInPage(page, "timeQuestions", questions);
}

/** Calls one of page.ts's functions with the card. */
async function timeInPage(
  page: Page,
  name: keyof typeof Timers,
  ...more: unknown[]
): Promise<Timed> {
  const browser = page.context().browser()!;
  const before = await cpuTimeOfPages(browser);
  const times = await page.evaluate<number | number[]>(
    `import("/page.js").then((timers) => timers.${name}(...${JSON.stringify([card.text, ...more])}))`,
  );
  return { times: [times].flat(), cpuTime: (await cpuTimeOfPages(browser)) - before };
}

/** In milliseconds, on every thread: the page's, the worker's and the compiler's. */
async function cpuTimeOfPages(browser: Browser): Promise<number> {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return 1000 * pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function openPage(browser: Browser): Promise<Page> {
  const scripts = {
    "page.js": await bundle("bench/speed/page.ts"),
    "engine.worker.ts": await bundle("src/ui/play/coach/engine.worker.ts"),
  };
  const context = await browser.newContext();
  await context.route(`${ORIGIN}/`, (route) => route.fulfill({ contentType: "text/html" }));
  for (const [name, body] of Object.entries(scripts)) {
    await context.route(`${ORIGIN}/${name}`, (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
  }
  const page = await context.newPage();
  await page.goto(ORIGIN);
  return page;
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]!.text;
}
