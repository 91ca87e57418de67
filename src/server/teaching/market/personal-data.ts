import {
  FEW,
  many,
  type Erasing,
  type PersonalData,
} from "@/server/platform/personal-data/declare";

export const marketData: PersonalData = {
  relations: {
    listings: many(
      "Listing",
      [
        "kind",
        "title",
        "description",
        "content",
        "copies",
        "publishedAt",
        "withdrawnAt",
        "takenDownAt",
        "takenDownFor",
      ],
      {
        column: "authorId",
        // Only a source's owner can list it, so two people's listings never collide.
        onePer: "sourceId",
        order: ["id"],
        rowsAtATime: FEW,
        erase: eraseListings,
      },
    ),
  },
};

async function eraseListings({ tx, ids }: Erasing): Promise<void> {
  await tx.listingReport.deleteMany({ where: { listing: { authorId: ids } } });
  await tx.listing.deleteMany({ where: { authorId: ids } });
}
