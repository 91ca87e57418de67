/** What Next gives a page: the named parts of its path, and whatever came after the `?`. */
export type RouteProps<Param extends string = never, Query extends string = never> = {
  params: Promise<Record<Param, string>>;
  searchParams: Promise<Partial<Record<Query, string>>>;
};

/** What is not a number comes out as NaN, for the procedure to refuse. */
export function optionalNumber(text: string | undefined): number | undefined {
  return text ? Number(text) : undefined;
}
