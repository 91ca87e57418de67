-- What the affiliates and the operator see. The teacher is an affiliate, and so is one member in ten.
INSERT INTO "Affiliate" (id, "personId", status, audience, "payTo", code, "appliedAt")
SELECT id, id, 'approved', 'A sample audience', 'By check', upper(id), began
FROM size, LATERAL (SELECT key || 'teacher' UNION SELECT id FROM member WHERE n % 10 = 0) person (id);

-- The affiliate's visits and sales grow as attempts do: 20 visits and 3 sales for each 1,000.
INSERT INTO "LinkVisit" (id, "affiliateId", "personId", "isNewcomer", "visitedAt")
SELECT id || '-' || turn, key || 'teacher', id, turn = 1, now - (n * 7 + turn * 11) % 400 * interval '1 day'
FROM size, generate_series(1, attempts / 50) turn, member;

INSERT INTO "Payer" (id, "personId", "customerId") SELECT id, id, id FROM member;

CREATE TEMP VIEW sale AS
SELECT id || '-' || turn AS id, id AS payer, now - (n * 3 + turn * 31) % 400 * interval '1 day' AS at
FROM size, generate_series(1, greatest(1, attempts * 3 / 1000)) turn, member;

INSERT INTO "Invoice" (id, "payerId", number, status, "dueCents", "taxCents", "refundedCents", "issuedAt")
SELECT id, payer, id, 'paid', 900, 0, 0, at FROM sale;

INSERT INTO "Commission"
  (id, "affiliateId", "invoiceId", plan, basis, reason, cents, "occurredAt", "payableAt")
SELECT id, key || 'teacher', id, 'player', 'link', 'renewal', 180, at, at + interval '30 days'
FROM sale, size;

INSERT INTO "PayoutBatch" (month, "createdAt", "paidAt")
SELECT to_char(began, 'YYYY-MM'), began, began FROM size ON CONFLICT DO NOTHING;

INSERT INTO "Payout" (id, month, "affiliateId", cents, "payTo")
SELECT key, to_char(began, 'YYYY-MM'), key || 'teacher',
  (SELECT 180 * count(*) FROM sale WHERE at < began), 'By check'
FROM size;

INSERT INTO "PayoutLine" ("commissionId", "payoutId") SELECT id, key FROM sale, size WHERE at < began;

INSERT INTO "SeatOrder" (id, "organizationId", status, seats, "seatsBefore", "seatCents", "totalCents",
  "quotedAt", "submittedAt", "decidedAt")
SELECT id, key || 'center', CASE WHEN n % 20 = 1 THEN 'submitted' ELSE 'approved' END::"SeatOrderStatus",
  10, 0, 2400, 24000, now, now, now
FROM member, size WHERE n % 2 = 1;

INSERT INTO "AuditEntry" ("actorName", "organizationId", summary, "createdAt")
SELECT 'Sample Teacher', key || 'center', 'Did a sample thing', now
FROM size, generate_series(1, attempts / 100) turn, member;

INSERT INTO "StripeEvent" (id, type, "receivedAt", "handledAt", failures, "lastError")
SELECT id || '-' || turn, 'invoice.paid', now, CASE WHEN turn > 1 OR n % 20 <> 1 THEN now END, 1, 'A sample fault'
FROM size, generate_series(1, attempts / 100) turn, member;

INSERT INTO pgboss.job (name, state, completed_on, output)
SELECT 'send-mail', CASE WHEN turn > 1 OR n % 20 <> 1 THEN 'completed' ELSE 'failed' END::pgboss.job_state,
  now, '{"message": "A sample fault"}'
FROM size, generate_series(1, 5) turn, member;

INSERT INTO "Listing" (id, kind, "authorId", "sourceId", title, description, "cardVersionId", "publishedAt")
SELECT id, 'card', id, id, 'Sample card ' || n, 'A sample listing', card, now FROM member, size WHERE n % 5 = 1;

INSERT INTO "ListingReport" (id, "listingId", reason, "createdAt")
SELECT id, id, 'A sample report', now FROM member, size WHERE n % 20 = 1;
