import Image from "next/image";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { withoutScheme } from "@/ui/kit/text/wording";

type CardHolder = Outputs["classes"]["signInCards"]["cards"][number];
type Issuer = { classTitle: string; joinAddress: string };

export function SignInCards({
  cards,
  ...issuer
}: Issuer & { cards: readonly CardHolder[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 print:grid-cols-2">
      {cards.map((card) => (
        <SignInCard key={card.personId} {...card} {...issuer} />
      ))}
    </ul>
  );
}

function SignInCard({
  name,
  code,
  qrImage,
  classTitle,
  joinAddress,
}: CardHolder & Issuer): ReactNode {
  return (
    <li className="grid break-inside-avoid grid-cols-1 content-between gap-3 rounded-2xl border-2 border-dashed border-rule-strong bg-white p-5 print:gap-1 print:p-4">
      <div>
        <h2 className="text-2xl print:text-xl">{name}</h2>
        <p className="text-ink-soft">{classTitle}</p>
      </div>
      <div className="flex items-center gap-3">
        <Image
          src={qrImage}
          alt={`A QR picture that signs in ${name}`}
          width={120}
          height={120}
          unoptimized
          className="shrink-0"
        />
        <p className="min-w-0">
          Point your camera here, or go to{" "}
          <strong className="wrap-anywhere">{withoutScheme(joinAddress)}</strong> and type:
        </p>
      </div>
      <p className="text-center text-3xl font-bold tracking-widest print:text-2xl">{code}</p>
    </li>
  );
}
