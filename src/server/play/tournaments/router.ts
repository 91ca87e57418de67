import { z } from "zod";
import { factsSchema } from "@/engine/real-tiles/entered-facts";
import { EVENT_LIMITS } from "@/engine/real-tiles/event";
import { GAMES_IN_A_ROUND } from "@/engine/scoring/tournament";
import { id, line } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { viewAsDirector, viewSheets } from "./director-view";
import { correctGame, enterAtTable, viewTable } from "./scores";
import { exportStandings, viewStandings } from "./standings";
import {
  createTournament,
  deleteTournament,
  listTournaments,
  openTournamentRound,
  renamePlayer,
  replacePlayers,
  replaceTableLink,
} from "./tournaments";

function between(least: number, most: number, what: string): z.ZodNumber {
  const problem = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int(problem).min(least, problem).max(most, problem);
}

const tournament = z.object({ tournamentId: id });
const round = between(1, EVENT_LIMITS.rounds, "The number of rounds");
const table = z.int().min(1).max(EVENT_LIMITS.mostPlayers);
const move = between(-EVENT_LIMITS.move, EVENT_LIMITS.move, "A seat's move");
const penalty = between(0, 100, "A thrower's penalty");
const players = z
  .string()
  .max(50_000, "That list is too long. Please paste only the players' names.");
const game = { round, number: z.int().min(1).max(GAMES_IN_A_ROUND), facts: factsSchema.nullable() };
const roundOfTournament = tournament.extend({ round: round.optional() });

export const tournamentsRouter = router({
  list: publicProcedure.query(({ ctx }) => listTournaments(ctx.platform, ctx.visitor.actor)),

  create: personProcedure
    .input(
      z.object({
        name: line("the tournament's name", 80),
        players,
        drawSeats: z.boolean(),
        rounds: round,
        rotation: z.tuple([move, move, move, move]).readonly(),
        throwerPenalties: z.tuple([penalty, penalty, penalty]),
      }),
    )
    .mutation(({ ctx, input }) => createTournament(ctx.platform, ctx.actor, input)),

  directorView: personProcedure
    .input(roundOfTournament)
    .query(({ ctx, input }) => viewAsDirector(ctx.platform, ctx.actor, input)),

  sheets: personProcedure
    .input(roundOfTournament)
    .query(({ ctx, input }) => viewSheets(ctx.platform, ctx.actor, input)),

  csv: personProcedure
    .input(tournament)
    .query(({ ctx, input }) => exportStandings(ctx.platform, ctx.actor, input.tournamentId)),

  replacePlayers: personProcedure
    .input(tournament.extend({ players }))
    .mutation(({ ctx, input }) => replacePlayers(ctx.platform, ctx.actor, input)),

  renamePlayer: personProcedure
    .input(tournament.extend({ player: z.int().min(0), name: line("the player's name", 80) }))
    .mutation(({ ctx, input }) => renamePlayer(ctx.platform, ctx.actor, input)),

  openRound: personProcedure
    .input(tournament.extend({ round: round.nullable() }))
    .mutation(({ ctx, input }) => openTournamentRound(ctx.platform, ctx.actor, input)),

  correct: personProcedure
    .input(tournament.extend({ ...game, table }))
    .mutation(({ ctx, input }) => correctGame(ctx.platform, ctx.actor, input)),

  replaceLink: personProcedure
    .input(tournament.extend({ table }))
    .mutation(({ ctx, input }) => replaceTableLink(ctx.platform, ctx.actor, input)),

  delete: personProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => deleteTournament(ctx.platform, ctx.actor, input)),

  standings: publicProcedure
    .input(tournament)
    .query(({ ctx, input }) => viewStandings(ctx.platform, input.tournamentId)),

  table: publicProcedure
    .input(z.object({ token: id }))
    .query(({ ctx, input }) => viewTable(ctx.platform, input.token)),

  enter: publicProcedure
    .input(z.object({ ...game, token: id, seen: factsSchema.nullable() }))
    .mutation(({ ctx, input }) => enterAtTable(ctx.platform, input)),
});
