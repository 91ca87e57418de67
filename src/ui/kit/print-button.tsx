"use client";

import { Printer } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";

export function PrintButton({
  variant,
}: Pick<ComponentProps<typeof Button>, "variant">): ReactNode {
  return (
    <Button variant={variant} onClick={() => window.print()}>
      <Printer /> Print
    </Button>
  );
}
