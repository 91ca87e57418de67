import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { tiles } from "@/engine/tiles/notation";
import { openSchool } from "@/server/testing/school";
import { parseLessonFile } from "./content/lesson-file";
import { findLesson } from "./lessons";

const school = await openSchool();
const slug = "app";
const { moves } = (await findLesson(school.platform, slug)).game;
const text = await readFile("content/lessons/app.yaml", "utf8");

const send = ({ api }, taskId, move) => api.lessons.move({ slug, taskId, move });
const doneBy = async ({ api }) => (await api.lessons.get({ slug })).tasksDone;
const statusOf = async ({ api }) => (await api.lessons.list()).find((each) => each.slug === slug);

describe("the script", () => {
  it.each([
    ["tiles: N 9C 1D", "tiles: N 9C J", "moves[0].move: A joker is never passed."],
    ["tiles: W S 8D", "tiles: W S", "You may pass blind only"],
    ["wall: 1B 2B 7C", "wall: 1B 2B 8C", "moves[10].move:"],
    ["wall: 1B 2B 7C", "wall: 1B 2B 7C 7C 7C", "a set has only 4"],
    ["You: 6D N", "You: N", "South should be dealt 13 tiles"],
    ["seat: West, do: discard", "seat: North, do: discard", "It is West's turn here."],
    ["seat: East, do: call", "seat: North, do: call", "moves[8].then:"],
    [
      "{ do: declare }",
      "{ do: declare }\n      then: [{ seat: West, do: discard, tile: N }]",
      "no chance",
    ],
    [/ {4}- id: declare[^]*do: declare }/, "", "must end in her Mah Jongg"],
    ["[-50, 150, -50, -50]", "[-25, 75, -25, -25]", "The payments are -50, 150, -50, -50."],
    ["id: stop", "id: call", 'The id "call" is already used'],
    [/game:[^]*/, "", "either steps or a game"],
  ])("fails the check when %s becomes %j", (right, wrong, problem) => {
    const parsed = parseLessonFile("app.yaml", text.replace(right, wrong));
    expect(parsed.error?.join("\n")).toContain(problem);
  });
});

describe("a guest", () => {
  it("is led to a win on the Starter Card, and each move is saved once", async () => {
    const learner = await school.guest();
    const { game } = await learner.api.lessons.get({ slug });
    expect(game.cardText).toContain("Name: Starter Card");
    expect(JSON.stringify(game)).not.toMatch(/"(racks|players)"/);

    let view = game.moves[0].view;
    for (const [index, { id, move }] of moves.entries()) {
      expect(view).toEqual(game.moves[index].view);
      expect(await statusOf(learner)).toMatchObject({ done: index, completed: false });
      const [outcome, again] = await Promise.all([
        send(learner, id, move),
        send(learner, id, move),
      ]);
      expect(again).toEqual(outcome);
      view = outcome.views.at(-1);
    }
    expect(view.result).toMatchObject({ winner: view.seat, payments: [-50, 150, -50, -50] });
    expect(await statusOf(learner)).toMatchObject({ done: 12, total: 12, completed: true });
  });

  it("may tap the tiles of a pass in any order", async () => {
    const learner = await school.guest();
    await send(learner, "pass-right", { do: "pass", tiles: tiles("1D N 9C") });
    expect(await doneBy(learner)).toEqual(["pass-right"]);
  });

  it.each([
    ["pass-right", { do: "pass", tiles: tiles("N 9C W") }, "this time. Tap the North Wind"],
    ["stop", { do: "vote", again: true }, "this time. Tap “No, stop.”"],
    ["discard", { do: "discard", tile: "7C" }, "this time. Tap the 1 Bam"],
    ["call", { do: "skip" }, "this time. Tap the Call button"],
    ["pass-right", { do: "pass", tiles: tiles("N 9C J") }, "A joker is never passed."],
  ])("is told why, at %s, %j is not made", async (taskId, move, words) => {
    const learner = await school.guest();
    const reason = expect.stringContaining(words);
    expect(await send(learner, taskId, move)).toEqual({ made: false, reason });
    expect(await doneBy(learner)).toEqual([]);
  });

  it("cannot move in a lesson or at a place that has no such move", async () => {
    const learner = await school.guest();
    const move = { do: "skip" };
    await expect(send(learner, "nothing", move)).rejects.toThrow("We couldn't find that move.");
    await expect(learner.api.lessons.move({ slug: "tiles", taskId: "call", move })).rejects.toThrow(
      "We couldn't find that game.",
    );
  });
});
