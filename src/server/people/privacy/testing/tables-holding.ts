/** The tables in which the text appears, but for rate limits, which must run their course. */
export async function tablesHolding(db, text) {
  const tables = await db.$queryRaw`
    SELECT tablename::text AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> 'RateLimit'`;
  const holding = [];
  for (const { name } of tables) {
    const query = `SELECT 1 FROM "${name}" t WHERE strpos(lower(t::text), lower($1)) > 0`;
    if ((await db.$queryRawUnsafe(query, text)).length > 0) holding.push(name);
  }
  return holding.sort();
}
