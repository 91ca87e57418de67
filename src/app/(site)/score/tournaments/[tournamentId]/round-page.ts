import { optionalNumber, type RouteProps } from "@/app/route-props";

export type RoundPageProps = RouteProps<"tournamentId", "round">;

export async function roundOf({
  params,
  searchParams,
}: RoundPageProps): Promise<{ tournamentId: string; round?: number }> {
  const { round } = await searchParams;
  return { ...(await params), round: optionalNumber(round) };
}
