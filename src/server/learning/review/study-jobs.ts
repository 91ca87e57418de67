import { z } from "zod";
import { DELETED_ACCOUNT } from "@/server/people/accounts/former-member";
import { after, DAY } from "@/server/platform/clock";
import { defineJob, type Job } from "@/server/platform/jobs/jobs";
import type { Platform } from "@/server/platform/platform";
import { studyGame, type GameToStudy } from "./study-games";

/** Few enough that games on the largest card end within a job's time. */
const SEATS_AT_A_TIME = 40;

/** It looks for finished games by itself, so that neither a move nor a page has to send it. */
export const studyNewGamesJob: Job = defineJob({
  name: "study-new-games",
  data: z.object({}),
  cron: "* * * * *",
  run: (platform) => studySome(platform, studyNewGamesJob, after(platform.clock.now(), -DAY)),
});

/** For what was missed, as when the school was switched off straight after a class. */
export const studyOldGamesJob: Job = defineJob({
  name: "study-old-games",
  data: z.object({}),
  cron: "0 9 * * *",
  run: (platform) => studySome(platform, studyOldGamesJob, new Date(0)),
});

async function studySome(platform: Platform, job: Job, activeSince: Date): Promise<void> {
  let studied = 0;
  for (const played of await unstudiedGames(platform, activeSince)) {
    try {
      await studyGame(platform, played, job.name);
      studied++;
    } catch (err) {
      // The next run finds it again, and meanwhile it must not hold up the others.
      platform.log.error({ err, gameId: played.gameId }, "A game's study was put off");
    }
  }
  if (studied === SEATS_AT_A_TIME) await platform.jobs.send(job, {});
}

/** Goes by the table's time, because a table's row is small and a game's holds its whole state. */
function unstudiedGames({ db }: Platform, activeSince: Date): Promise<GameToStudy[]> {
  return db.$queryRaw`
    SELECT s."personId", s."gameId"
    FROM "Table" t
      JOIN "Game" g ON g."tableId" = t.id
      JOIN "GameSeat" s ON s."gameId" = g.id
      JOIN "Person" p ON p.id = s."personId"
    WHERE t."activeAt" >= ${activeSince} AND g."finishedAt" IS NOT NULL
      AND NOT p."isSample" AND NOT (p."isGuest" AND p.name = ${DELETED_ACCOUNT.name})
      AND NOT EXISTS (SELECT FROM "StudiedGame" WHERE "gameId" = g.id AND "personId" = p.id)
    ORDER BY g."finishedAt" DESC LIMIT ${SEATS_AT_A_TIME}`;
}
