"use client";

import { useEffect, useRef, type ReactNode } from "react";

/** For a screen that comes without a page load: it brings eyes and ears back to its top. */
export function ArrivalHeading({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} className={className}>
      {children}
    </h1>
  );
}
