import { setTimeout as delay } from "node:timers/promises";
import type { GameResult } from "@/engine/game/state";
import type { Random } from "@/engine/random/random";
import { signInAsGuest, type Person } from "./person";
import { openHostedTable, playAt, type MoveAnswer, type MoveRequest, type Player } from "./player";
import { until } from "./until";

export type SentMove = {
  request: MoveRequest;
  sentAt: number;
  answer?: MoveAnswer;
  answeredAt?: number;
};

/** All that one person sent to one table and was told by it. Times are `performance.now()`. */
export interface PlayLog {
  person: Person;
  tableId: string;
  moves: SentMove[];
  promptId?: string;
  /** By game. */
  results: Map<string, GameResult>;
  gaps: { lostAt: number; backAt?: number }[];
  /** The ids of the prompts that this player did not answer. */
  leftToDeadline: string[];
}

export interface Games {
  logs: PlayLog[];
  problems: unknown[];
  /** Resolves once someone is leaving a discard to its deadline. */
  startDeadline(): Promise<void>;
  /** Resolves once every player has made a new move, and has seen play go past it on the stream. */
  untilAllPlayOn(): Promise<void>;
  /** Plays without thinking until everyone has seen a game to its end. */
  finish(): Promise<void>;
  leave(): Promise<void>;
}

const LONGEST_THOUGHT_MS = 500;

/** Three tables: four people; two people, two bots and a timed calling window; one and three bots. */
export async function startGames(url: string, host: Person, random: Random): Promise<Games> {
  const guests = await Promise.all(
    ["A", "B", "C", "D"].map((letter) => signInAsGuest({ url, name: `Sample ${letter}` })),
  );
  const idler = guests.pop()!;
  const tables = [
    { people: [host, ...guests], settings: {} },
    { people: [host, idler], settings: { callWindow: "timed" as const } },
    { people: [host], settings: {} },
  ];
  const logs: PlayLog[] = [];
  const problems: unknown[] = [];
  let shouldIdle = false;
  let isHurried = false;

  function play(log: PlayLog): Player {
    const { person, tableId, moves, results, gaps } = log;
    return playAt(person, tableId, {
      async think({ ask }) {
        if (shouldIdle && person === idler && ask === "claim") {
          log.leftToDeadline.push(log.promptId!);
          shouldIdle = false;
          return false;
        }
        if (!isHurried) await delay(random.below(LONGEST_THOUGHT_MS));
      },
      onView({ game }) {
        const gap = gaps.at(-1);
        if (gap) gap.backAt ??= performance.now();
        log.promptId = game?.promptId;
        if (game?.view.result) results.set(game.id, game.view.result);
      },
      onStreamLost() {
        if (gaps.length === 0 || gaps.at(-1)!.backAt) gaps.push({ lostAt: performance.now() });
      },
      onSend: (request) => moves.push({ request, sentAt: performance.now() }),
      onAnswer(request, answer) {
        const sent = moves.findLast((move) => move.request === request)!;
        Object.assign(sent, { answer, answeredAt: performance.now() });
      },
      onProblem: (error) => problems.push(error),
    });
  }

  for (const { people, settings } of tables) {
    const tableId = await openHostedTable(people, settings);
    for (const person of people) {
      logs.push({ person, tableId, moves: [], results: new Map(), gaps: [], leftToDeadline: [] });
    }
  }
  const players = logs.map(play);

  async function untilAllPlayOn(): Promise<void> {
    const since = performance.now();
    for (const log of logs) {
      await until(`${log.person.name} plays on at ${log.tableId}`, () => {
        if (problems.length > 0) throw problems[0];
        return hasPlayedOn(log, since);
      });
    }
  }

  return {
    logs,
    problems,
    startDeadline() {
      shouldIdle = true;
      return until("someone leaves a discard to its deadline", () => !shouldIdle);
    },
    untilAllPlayOn,
    async finish() {
      isHurried = true;
      for (const log of logs) {
        while (log.results.size === 0) await untilAllPlayOn();
      }
    },
    leave: async () => void (await Promise.all(players.map((player) => player.leave()))),
  };
}

function hasPlayedOn({ moves, promptId }: PlayLog, since: number): boolean {
  return moves.some(
    ({ request, sentAt, answer }) =>
      sentAt > since && answer?.refusal === null && request.promptId !== promptId,
  );
}
