import type { Actor } from "@/server/accounts/actor";
import { makeCode } from "@/server/accounts/typed-codes";
import type { Platform } from "@/server/platform/platform";
import { qrCodeOf } from "@/server/platform/qr-code";
import { taughtClass } from "./access";

export type SignInCard = { personId: string; name: string; code: string; qrImage: string };
export type SignInCards = { className: string; joinAddress: string; cards: SignInCard[] };

export async function signInCards(
  { db, settings }: Platform,
  actor: Actor,
  classId: string,
): Promise<SignInCards> {
  const { name: className, role } = await taughtClass(db, actor, classId);
  const joinAddress = `${settings.appUrl}/join`;
  // A code opens a student's account, which is more than a helper may do.
  if (role === "helper") return { className, joinAddress, cards: [] };
  const codes = await db.personalCode.findMany({
    where: {
      person: { enrollments: { some: { classId, status: "active", managesSignIn: true } } },
    },
    include: { person: { select: { name: true } } },
    orderBy: { person: { name: "asc" } },
  });
  const cards = codes.map(({ personId, person, code }) =>
    signInCard(joinAddress, { personId, name: person.name, code }),
  );
  return { className, joinAddress, cards: await Promise.all(cards) };
}

export async function signInCard(
  joinAddress: string,
  { personId, name, code: stored }: Omit<SignInCard, "qrImage">,
): Promise<SignInCard> {
  const code = makeCode(stored);
  // After the #, the code never reaches a server's or a proxy's log.
  return { personId, name, code, qrImage: await qrCodeOf(`${joinAddress}#${code}`) };
}
