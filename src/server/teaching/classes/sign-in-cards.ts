import { makeCode } from "@/server/people/accounts/typed-codes";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { qrCodesOf } from "@/server/platform/qr-code";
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
  const holders = codes.map(({ personId, person, code }) => ({
    personId,
    name: person.name,
    code,
  }));
  return { className, joinAddress, cards: await cardsFor(joinAddress, holders) };
}

export async function cardsFor(
  joinAddress: string,
  holders: Omit<SignInCard, "qrImage">[],
): Promise<SignInCard[]> {
  const cards = holders.map(({ personId, name, code }) => ({
    personId,
    name,
    code: makeCode(code),
  }));
  // After the #, the code never reaches a server's or a proxy's log.
  const images = await qrCodesOf(cards.map(({ code }) => `${joinAddress}#${code}`));
  return cards.map((card, index) => ({ ...card, qrImage: images[index] as string }));
}
