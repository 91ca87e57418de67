import type { BotLevel } from "@/engine/bots/choose-move";
import type { SeatMove } from "@/engine/game/move";
import type { Rules, Seat } from "@/engine/game/rules";
import type { GameState } from "@/engine/game/state";
import type { BotPace, CallWindow, TableKind } from "@/generated/prisma/enums";
import type { Transaction } from "@/server/platform/database";

export type Occupant = { id: string; name: string };

export type StoredChair = {
  position: number;
  person: Occupant & { isSample: boolean };
  seenAt: Date;
  message: string | null;
  saidAt: Date | null;
  handRaisedAt: Date | null;
  pointedTile: string | null;
  pointedAt: Date | null;
};

export type StoredSeat = {
  seat: Seat;
  position: number;
  person: Occupant | null;
  botLevel: BotLevel | null;
  scoreBefore: number;
  payment: number | null;
};

export type Sender = { personId: string; actionId: string };
export type LoggedMove = { move: SeatMove; sequence: number; sender?: Sender };

/** Holds every hidden tile and the seed. It leaves the server only through `tableView`. */
export type StoredGame = {
  id: string;
  number: number;
  cardVersionId: string;
  seed: string | null;
  sharedDeal: string | null;
  state: GameState;
  moveCount: number;
  promptedAt: Date;
  heldBy: Seat[];
  seats: StoredSeat[];
  /** The moves made since it was read. `state` already shows them. */
  unsaved: LoggedMove[];
};

/** What a host may change while the table is open. */
export type TableSettings = {
  callWindow: CallWindow;
  botPace: BotPace;
  botLevel: BotLevel;
  turnSeconds: number | null;
  coached: boolean;
  openRacks: boolean;
};

export type StoredTable = TableSettings & {
  id: string;
  name: string;
  kind: TableKind;
  inviteCode: string | null;
  class: { id: string; name: string } | null;
  cardVersionId: string;
  cardVersion: { name: string };
  rules: Rules;
  paused: boolean;
  version: number;
  activeAt: Date;
  closedAt: Date | null;
  chairs: StoredChair[];
  game: StoredGame | null;
  /** When its class's latest question to the room ends, or ended. */
  questionEndsAt: Date | null;
};

/** A table while its row is locked. Whoever writes to the database keeps `table` in step. */
export type TableChange = { tx: Transaction; table: StoredTable; now: Date };

export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, "en", { numeric: true });
}

export function settingsOf(table: StoredTable): TableSettings {
  const { callWindow, botPace, botLevel, turnSeconds, coached, openRacks } = table;
  return { callWindow, botPace, botLevel, turnSeconds, coached, openRacks };
}

export function gameInPlay({ game }: StoredTable): StoredGame | null {
  return game && game.state.phase.kind !== "over" ? game : null;
}

export function seatOf(game: StoredGame | null, personId: string): StoredSeat | undefined {
  return game?.seats.find(({ person }) => person?.id === personId);
}

export function chairOf({ chairs }: StoredTable, personId: string): StoredChair | undefined {
  return chairs.find(({ person }) => person.id === personId);
}

export function isAmongPeople({ seats }: StoredGame): boolean {
  return seats.filter(({ botLevel }) => !botLevel).length > 1;
}

/** Holds the game's id, so a new deal or a branch never takes an answer meant for another. */
export function promptIdOf({ id, state }: StoredGame): string {
  return `${id}:${state.prompt}`;
}

export function gameIdOf(promptId: string): string {
  return promptId.slice(0, promptId.indexOf(":"));
}
