import { nanoid } from "nanoid";
import { randomFrom } from "@/engine/random/random";
import { EVENT_LIMITS, tablesFor, type EventPlan } from "@/engine/real-tiles/event";
import { parseRoster } from "@/server/people/roster/parse-roster";
import type { Actor } from "@/server/platform/actor";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { accepted } from "@/server/platform/procedures/accepted";
import { newSecret } from "@/server/platform/secrets";
import { changeTournament } from "./stored-tournament";

const TOKEN_LENGTH = 22;
const MOST_TOURNAMENTS = 200;

export type TournamentRef = { tournamentId: string };

export type NewTournament = Omit<EventPlan, "playerCount"> & {
  name: string;
  /** As the director typed or pasted them. */
  players: string;
  drawSeats: boolean;
};

export type TournamentSummary = {
  id: string;
  name: string;
  players: number;
  rounds: number;
  openRound: number | null;
};

export async function listTournaments(
  { db }: Platform,
  actor: Actor | null,
): Promise<TournamentSummary[]> {
  if (!actor) return [];
  const rows = await db.tournament.findMany({
    where: { directorId: actor.id },
    orderBy: { createdAt: "desc" },
  });
  return rows.map(({ id, name, players, rounds, openRound: openTournamentRound }) => ({
    id,
    name,
    players: players.length,
    rounds,
    openRound: openTournamentRound,
  }));
}

export async function createTournament(
  { db, clock, limits }: Platform,
  actor: Actor,
  { players: text, drawSeats, rotation, ...settings }: NewTournament,
): Promise<{ id: string }> {
  const names = readPlayers(text);
  await limits.spend("tournamentsFromPerson", actor.id);
  return db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    if ((await tx.tournament.count({ where: { directorId: actor.id } })) >= MOST_TOURNAMENTS) {
      throw new AppError(
        "conflict",
        `We keep up to ${MOST_TOURNAMENTS} tournaments for you. Please delete an old one first.`,
      );
    }

    const { id } = await tx.tournament.create({
      data: {
        ...settings,
        players: drawSeats ? randomFrom(newSecret()).shuffle(names) : names,
        rotation: [...rotation],
        directorId: actor.id,
        openRound: 1,
        createdAt: clock.now(),
      },
    });
    await fitTables(tx, id, names.length);
    return { id };
  });
}

/** Until the first score, anything may change. Tables that remain keep their links. */
export async function replacePlayers(
  platform: Platform,
  actor: Actor,
  { tournamentId, players: text }: TournamentRef & { players: string },
): Promise<void> {
  await changeTournament(platform, actor, tournamentId, async (tx) => {
    if (await tx.tournamentGame.findFirst({ where: { tournamentId } })) {
      throw new AppError(
        "conflict",
        "Scores have come in, so the seats are fixed. You can still rename a player, or give her seat to a substitute.",
      );
    }
    const players = readPlayers(text);
    await tx.tournament.update({ where: { id: tournamentId }, data: { players } });
    await fitTables(tx, tournamentId, players.length);
  });
}

export async function renamePlayer(
  platform: Platform,
  actor: Actor,
  { tournamentId, player, name }: TournamentRef & { player: number; name: string },
): Promise<void> {
  await changeTournament(platform, actor, tournamentId, async (tx, tournament) => {
    found(tournament.players[player], "player");
    const players = tournament.players.with(player, name);
    requireDistinct(players, "name");
    await tx.tournament.update({ where: { id: tournamentId }, data: { players } });
  });
}

/** Null ends the tournament. An earlier round can be opened again. */
export async function openTournamentRound(
  platform: Platform,
  actor: Actor,
  { tournamentId, round }: TournamentRef & { round: number | null },
): Promise<void> {
  await changeTournament(platform, actor, tournamentId, async (tx, { rounds }) => {
    if (round !== null && round > rounds) {
      throw new AppError("invalid", `This tournament ends with round ${rounds}.`);
    }
    await tx.tournament.update({ where: { id: tournamentId }, data: { openRound: round } });
  });
}

export async function replaceTableLink(
  platform: Platform,
  actor: Actor,
  { tournamentId, table }: TournamentRef & { table: number },
): Promise<void> {
  await changeTournament(platform, actor, tournamentId, async (tx) => {
    const where = { tournamentId, number: table };
    found(await tx.tournamentTable.findFirst({ where }), "table");
    await tx.tournamentTable.updateMany({ where, data: { token: nanoid(TOKEN_LENGTH) } });
  });
}

export async function deleteTournament(
  platform: Platform,
  actor: Actor,
  { tournamentId }: TournamentRef,
): Promise<void> {
  await changeTournament(platform, actor, tournamentId, (tx) =>
    tx.tournament.delete({ where: { id: tournamentId } }),
  );
}

async function fitTables(tx: Transaction, tournamentId: string, players: number): Promise<void> {
  const count = tablesFor(players);
  await tx.tournamentTable.deleteMany({ where: { tournamentId, number: { gt: count } } });
  await tx.tournamentTable.createMany({
    data: Array.from({ length: count }, (_, index) => ({ tournamentId, number: index + 1 })),
    skipDuplicates: true,
  });
}

function readPlayers(text: string): string[] {
  const names = accepted(parseRoster(text), "players").map(({ name }) => name);
  const { fewestPlayers, mostPlayers } = EVENT_LIMITS;
  if (names.length < fewestPlayers || names.length > mostPlayers) {
    throw new AppError(
      "invalid",
      `A tournament takes ${fewestPlayers} to ${mostPlayers} players, and this list has ${names.length}.`,
      { field: "players" },
    );
  }
  requireDistinct(names, "players");
  return names;
}

function requireDistinct(names: readonly string[], field: string): void {
  const lowered = names.map((name) => name.toLowerCase());
  const twin = names.find((name, index) => lowered.indexOf(name.toLowerCase()) !== index);
  if (twin) {
    throw new AppError(
      "invalid",
      `Two players are named ${twin}. Please add an initial to one, so that each can find her seat.`,
      { field },
    );
  }
}
