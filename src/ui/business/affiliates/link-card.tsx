import Image from "next/image";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";

type LinkCardProps = NonNullable<NonNullable<Outputs["affiliates"]["ledger"]>["link"]>;

export function LinkCard({ code, url, qrCode, discountPercent }: LinkCardProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-6 paper-card p-5">
      <Image src={qrCode} alt="The QR code for your link" width={180} height={180} unoptimized />
      <div className="grid min-w-0 flex-1 basis-64 grid-cols-1 justify-items-start gap-1">
        <p className="font-display text-3xl font-semibold tracking-wide wrap-anywhere text-felt">
          {code}
        </p>
        <p className="wrap-anywhere select-all">{url}</p>
        <p className="text-ink-soft">
          Either gives {discountPercent}% off the first year. Both are printed on your class
          handouts.
        </p>
        <a href={qrCode} download={`${code}.png`} className="lone-link">
          Save the QR code
        </a>
      </div>
    </div>
  );
}
