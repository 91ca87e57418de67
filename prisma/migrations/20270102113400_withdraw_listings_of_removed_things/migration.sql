-- Removing a card, or deleting a set hand, used to leave its listing on the market.
UPDATE "Listing" SET "withdrawnAt" = card."removedAt"
FROM "Card" card
WHERE "Listing".kind = 'card' AND "withdrawnAt" IS NULL
  AND card.slug = "sourceId" AND card."removedAt" IS NOT NULL;

UPDATE "Listing" SET "withdrawnAt" = now()
WHERE kind = 'deal' AND "withdrawnAt" IS NULL
  AND NOT EXISTS (SELECT FROM "SetHand" WHERE id = "Listing"."sourceId");
