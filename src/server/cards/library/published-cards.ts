/** A card that someone else sells. We hold its name, and none of its lines. */
export type PublishedCard = { slug: string; name: string; year: number; about: string };

const LEAGUE_YEARS = [2026, 2025, 2024, 2023, 2022, 2021, 2020];

export const PUBLISHED_CARDS: readonly PublishedCard[] = [
  ...LEAGUE_YEARS.map((year) => ({
    slug: `nmjl${year}`,
    name: `National Mah Jongg League ${year}`,
    year,
    about: `The National Mah Jongg League publishes and sells a new card each year. This page is for owners of its ${year} card.`,
  })),
  {
    slug: "bigcard2026",
    name: "The Big Card 2026",
    year: 2026,
    about:
      "The Big Card is a card of hands for American Mah Jongg, sold by its own publisher. This page is for owners of the 2026 edition.",
  },
  {
    slug: "ams2026",
    name: "American Mah Jongg Society 2026",
    year: 2026,
    about:
      "The American Mah Jongg Society publishes and sells a card of its own. This page is for owners of its 2026 card.",
  },
];

export function publishedCard(slug: string | null): PublishedCard | undefined {
  return PUBLISHED_CARDS.find((card) => card.slug === slug);
}
