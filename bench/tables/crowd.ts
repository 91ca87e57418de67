import { setTimeout as delay } from "node:timers/promises";
import { createTRPCClient } from "@trpc/client";
import { randomFrom } from "@/engine/random/random";
import type { AppRouter } from "@/server/api/root";
import { signInAsGuest } from "../../e2e/cluster/person";
import { openHostedTable, playAt, type Habits, type Player } from "../../e2e/cluster/player";
import { lightLink } from "./light-link";
import { atRate, type Pace } from "./pace";

export type LoadTally = {
  moves: number;
  views: number;
  /** Milliseconds from the sending of a move to its showing on each other screen that it changes. */
  delays: number[];
  problems: string[];
};

export type Crowd = {
  /** Seats four people at each new table, and plays it a random way into its first game. */
  growTo(tables: number, mostOpeningMoves: number): Promise<void>;
  play(pace: Pace): Promise<LoadTally>;
  leave(): Promise<void>;
};

const SEATS = [0, 1, 2, 3];
const TABLES_OPENED_AT_ONCE = 5;
const LAST_VIEWS_MS = 300;

/** People at hosted tables, who each wait for their cue before they make the move asked of them. */
export function gatherCrowd(url: string): Crowd {
  const random = randomFrom("tables");
  const players: Player[] = [];
  const cues: (() => void)[] = [];
  let tally: LoadTally = { moves: 0, views: 0, delays: [], problems: [] };

  async function openTable(number: number, openingMoves: number): Promise<void> {
    const headers = { "x-forwarded-for": `10.0.${number >> 8}.${number & 255}` };
    const people = await Promise.all(
      SEATS.map((seat) => signInAsGuest({ url, headers, name: `Sample ${number}-${seat}` })),
    );
    const tableId = await openHostedTable(people);
    // So that the server holds all that it loads to draw a table's page.
    await (await fetch(`${url}/tables/${tableId}`, { headers: people[0]?.headers() })).text();
    // Only moves and deals change these tables, so a move's version is the one after the last.
    const sent = new Map<number, { seat: number; at: number }>();
    let version = 0;

    await new Promise<void>((onOpened) => {
      const habitsOf = (seat: number): Habits => ({
        async think() {
          if (openingMoves-- > 0) return;
          onOpened();
          await new Promise<void>((cue) => cues.push(cue));
        },
        onSend: () => void sent.set(++version, { seat, at: performance.now() }),
        onAnswer(_request, { refusal }) {
          if (refusal) tally.problems.push(refusal.reason);
          else tally.moves++;
        },
        onView(table) {
          version = Math.max(version, table.version);
          tally.views++;
          const move = sent.get(table.version);
          if (move && move.seat !== seat) tally.delays.push(performance.now() - move.at);
        },
        onStreamLost: () => void tally.problems.push("A stream was lost."),
        onProblem: (error) => void tally.problems.push(String(error)),
      });
      for (const [seat, person] of people.entries()) {
        const links = [lightLink(`${url}/api/trpc`, person.headers())];
        const api = createTRPCClient<AppRouter>({ links });
        players.push(playAt({ ...person, api }, tableId, habitsOf(seat)));
      }
    });
  }

  return {
    async growTo(tables, mostOpeningMoves) {
      let next = players.length / SEATS.length;
      async function openInTurn(): Promise<void> {
        while (next < tables) await openTable(next++, random.below(mostOpeningMoves));
      }
      await Promise.all(Array.from({ length: TABLES_OPENED_AT_ONCE }, openInTurn));
    },
    async play(pace) {
      tally = { moves: 0, views: 0, delays: [], problems: tally.problems.splice(0) };
      await atRate(pace, () => cues.splice(random.below(cues.length || 1), 1)[0]?.());
      await delay(LAST_VIEWS_MS);
      return structuredClone(tally);
    },
    async leave() {
      const leaving = players.map((player) => player.leave());
      for (const cue of cues) cue();
      await Promise.all(leaving);
    },
  };
}
