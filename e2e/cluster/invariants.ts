import { isDeepStrictEqual as isSame } from "node:util";
import { resultOf } from "@/engine/game/game";
import type { Move } from "@/engine/game/move";
import type { Deal, GameState } from "@/engine/game/state";
import { parseRecord } from "@/engine/record/parse-record";
import { stateAt } from "@/engine/record/position";
import { replayRecord } from "@/engine/record/replay-record";
import type { FaultContext } from "./faults";
import { STARTER_CARD } from "./player";

/** The part of a context that any school with games in play has. */
export type PlayContext = {
  cluster: Pick<FaultContext["cluster"], "sql">;
  games: FaultContext["games"];
};

type Check<Of> = (context: Of) => AsyncGenerator<string>;

type ActionRow = { actionId: string; move: Move; seat: number; sequence: number | null };
type GameRow = { id: string; tableId: string; deal: Deal; state: GameState; moveCount: number };

const CHECKS_OF_PLAY: Check<PlayContext>[] = [
  movesAreKeptOnce,
  gamesFollowFromTheirMoves,
  recordsReplay,
];

const CHECKS: Check<FaultContext>[] = [
  ...CHECKS_OF_PLAY,
  nobodyIsSignedOut,
  lettersArriveOnce,
  paymentsAreKeptOnce,
  housekeepingHappensOnce,
];

/** Holds what people were told against the database. Call it once play has stopped. */
export function findViolations(context: FaultContext): Promise<string[]> {
  return runChecks(CHECKS, context);
}

export function findViolationsInPlay(play: PlayContext): Promise<string[]> {
  return runChecks(CHECKS_OF_PLAY, play);
}

async function runChecks<Of extends PlayContext>(
  checks: Check<Of>[],
  context: Of,
): Promise<string[]> {
  const violations = context.games.problems.map((problem) => `A player was stopped: ${problem}`);
  for (const check of checks) {
    for await (const violation of check(context)) violations.push(violation);
  }
  return violations;
}

async function* movesAreKeptOnce({ cluster, games }: PlayContext): AsyncGenerator<string> {
  const rows = await cluster.sql<ActionRow>(
    `SELECT * FROM "GameAction" WHERE "personId" IS NOT NULL AND sequence IS NOT NULL`,
  );
  const made = new Map<string, Move[]>();
  for (const { actionId, move } of rows) made.set(actionId, [...(made.get(actionId) ?? []), move]);

  for (const { request, answer } of games.logs.flatMap(({ moves }) => moves)) {
    const { actionId, move } = request;
    const stored = made.get(actionId) ?? [];
    made.delete(actionId);
    if (!answer) yield `Move ${actionId} was never answered.`;
    else if (!isSame(stored, answer.refusal ? [] : [asStored(move)])) {
      const told = answer.refusal ? `refused as ${answer.refusal.code}` : "acknowledged";
      yield `Move ${actionId} was ${told}, and is stored as ${JSON.stringify(stored)}.`;
    }
  }
  for (const actionId of made.keys()) yield `Move ${actionId} is stored, but nobody sent it.`;
}

/** A bot's move or a deadline that took effect twice would be refused here. */
async function* gamesFollowFromTheirMoves({ cluster }: PlayContext): AsyncGenerator<string> {
  // In one statement, because bots may still be moving.
  const games = await cluster.sql<GameRow & { actions: ActionRow[] | null }>(`
    SELECT *, (
      SELECT json_agg(action ORDER BY sequence) FROM "GameAction" action
      WHERE "gameId" = game.id AND sequence IS NOT NULL
    ) AS actions FROM "Game" game`);
  for (const { id, deal, state, moveCount, actions } of games) {
    const moves = (actions ?? []).map(({ move, seat }) => ({ ...move, seat }));
    const replayed = stateAt(STARTER_CARD, { card: "", rules: state.rules, deal, moves });
    if (moves.length !== moveCount || !replayed.ok || !isSame(asStored(replayed.value), state)) {
      yield `Game ${id} does not follow from its moves.`;
    }
  }
}

async function* recordsReplay({ cluster, games }: PlayContext): AsyncGenerator<string> {
  const finished = await cluster.sql<GameRow>(
    `SELECT * FROM "Game" WHERE "finishedAt" IS NOT NULL`,
  );
  for (const { id: gameId, tableId, state } of finished) {
    const atTable = games.logs.filter((log) => log.tableId === tableId);
    const saved = await atTable[0]!.person.api.tables.record.query({ tableId, gameId });
    const record = parseRecord(JSON.stringify(saved));
    const replay = record.ok ? replayRecord(record.value) : record;
    const results = [
      resultOf(state),
      ...atTable.flatMap(({ results }) => results.get(gameId) ?? []),
    ];
    if (!replay.ok) yield `The record of ${gameId} does not replay: ${replay.error.reason}`;
    else if (!results.every((result) => isSame(result, asStored(resultOf(replay.value.state))))) {
      yield `The record of ${gameId} ends otherwise than its players saw.`;
    }
  }
}

async function* nobodyIsSignedOut({
  cluster,
  games,
  purchases,
}: FaultContext): AsyncGenerator<string> {
  const people = new Set([...games.logs, ...purchases.buyers].map(({ person }) => person));
  for (const { name, headers } of people) {
    for (const { url } of cluster.instances) {
      const { status } = await fetch(`${url}/api/trpc/tables.mine`, { headers: headers() });
      if (status !== 200) yield `${name} is answered ${status} by ${url}.`;
    }
  }
}

async function* lettersArriveOnce({ cluster, letters }: FaultContext): AsyncGenerator<string> {
  for (const { to, text } of letters.promised) {
    const copies = cluster.mail.received.filter((got) => got.to === to && got.text.includes(text));
    if (copies.length !== 1) yield `"${text}" reached ${to} ${copies.length} times.`;
  }
}

async function* paymentsAreKeptOnce({ cluster, purchases }: FaultContext): AsyncGenerator<string> {
  const { customers, charges } = cluster.stripe.state();
  for (const { person, email, plan, payments } of purchases.buyers) {
    const customerIds = customers
      .filter((customer) => customer.email === email)
      .map(({ id }) => id);
    const invoices = await cluster.sql(
      `SELECT 1 FROM "Invoice" JOIN "Payer" ON "Payer".id = "payerId"
       WHERE "customerId" = ANY($1) AND status = 'paid'`,
      [customerIds],
    );
    const found = {
      plan: (await person.api.billing.mine.query()).plan,
      charges: charges.filter(({ customer, paid }) => paid && customerIds.includes(customer))
        .length,
      invoices: invoices.length,
    };
    if (!isSame(found, { plan, charges: payments, invoices: payments })) {
      yield `${email} paid ${payments} times for ${plan}, and has ${JSON.stringify(found)}.`;
    }
  }
}

async function* housekeepingHappensOnce({ cluster }: FaultContext): AsyncGenerator<string> {
  const rows = await cluster.sql<{ problem: string }>(`
    SELECT 'The card ' || name || ' was stored twice.' AS problem FROM "CardVersion" WHERE number > 1
    UNION ALL
    SELECT 'The job ' || name || ' failed for good.' FROM pgboss.job WHERE state = 'failed'
    UNION ALL
    SELECT 'The clock sent ' || (data->>'name') || ' twice in a minute.' FROM pgboss.job
    WHERE name = '__pgboss__send-it'
    GROUP BY data->>'name', date_trunc('minute', created_on) HAVING count(*) > 1`);
  yield* rows.map(({ problem }) => problem);
}

/** JSON drops undefined fields, and the sign of a zero. */
function asStored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
