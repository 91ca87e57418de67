import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/kit/button";
import { Empty } from "@/ui/kit/states";

export function BillingOffNotice(): ReactNode {
  return (
    <Empty title="Everything here is open">
      <p>
        This school runs its own copy of Fourteen and sells nothing. Every lesson, game, review and
        teacher’s tool is yours to use, with no plan to buy.
      </p>
      <div className="flex flex-wrap justify-center gap-3">
        <ButtonLink href="/lessons">Start learning</ButtonLink>
        <ButtonLink href="/teachers" variant="secondary">
          Teach a class
        </ButtonLink>
      </div>
    </Empty>
  );
}
