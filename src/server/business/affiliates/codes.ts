import type { Affiliate } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";

/** Words and then a number, so that nobody has to ask whether that was an O or a zero. */
const SAYABLE = /^(?=.{4,16}$)[A-Z]{3,}(?:[1-9]\d{0,3})?$/;
const SOUNDS_OFFICIAL = ["FOURTEEN", "NMJL", "LEAGUE", "ADMIN", "STRIPE"];

export type CodeHolder = Affiliate & { code: string; person: { name: string } };

/** "Rose's tiles" is ROSESTILES, however it is heard and typed. */
function tidyCode(typed: string): string {
  return typed
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[\s\p{P}\p{M}]/gu, "");
}

export function sayableCode(typed: string): string {
  const code = tidyCode(typed);
  if (!SAYABLE.test(code)) {
    throw new AppError(
      "invalid",
      "Please choose a code that is easy to say: 4 to 16 characters, with letters first and any number last, such as TILES or SOAP14.",
      { field: "code" },
    );
  }
  if (SOUNDS_OFFICIAL.some((word) => code.includes(word))) {
    throw new AppError("invalid", "That code sounds as if it came from us or from a publisher.", {
      field: "code",
    });
  }
  return code;
}

/** Only these affiliates can bring in someone new. */
export const ACTIVE = {
  status: "approved",
  code: { not: null },
  personId: { not: null },
} as const;

export async function holderOf(tx: Transaction, typed: string): Promise<CodeHolder | null> {
  const affiliate = await tx.affiliate.findFirst({
    where: { ...ACTIVE, code: tidyCode(typed) },
    include: { person: { select: { name: true } } },
  });
  return affiliate as CodeHolder | null;
}
