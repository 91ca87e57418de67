"use client";

import { useEffect, useRef, type ReactNode } from "react";

/** For a screen that arrives without a page load: scrolls to its heading and focuses it. */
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
