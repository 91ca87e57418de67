import Image from "next/image";
import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Sheet } from "@/ui/kit/sheet";
import { withoutScheme } from "@/ui/kit/text/wording";

type JoinPosterProps = Pick<Outputs["classes"]["link"], "joinAddress" | "code" | "qrImage"> & {
  classTitle: string;
};

export function JoinPoster({ classTitle, joinAddress, code, qrImage }: JoinPosterProps): ReactNode {
  return (
    <Sheet className="grid grid-cols-1 justify-items-center gap-4 text-center text-xl">
      <h2 className="max-w-full text-4xl">Join {classTitle}</h2>
      <p>Point your phone’s or iPad’s camera here.</p>
      <Image
        src={qrImage}
        alt={`A QR picture that asks to join ${classTitle}`}
        width={380}
        height={380}
        unoptimized
        className="[image-rendering:pixelated]"
      />
      <p>
        Or go to <strong className="wrap-anywhere">{withoutScheme(joinAddress)}</strong> and type:
      </p>
      <p className="text-5xl font-bold tracking-widest">{code}</p>
    </Sheet>
  );
}
