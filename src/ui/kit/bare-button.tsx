"use client";

import { useEffect, useState, type ComponentProps, type MouseEvent, type ReactNode } from "react";
import { useHydrated } from "./use-hydrated";

/** The usual longest gap between the two presses of a double click or a double tap. */
const DOUBLE_PRESS_MS = 500;

export type BareButtonProps = ComponentProps<"button"> & {
  busy?: boolean;
  /** For a button that acts at once, and would act again on the second half of a double press. */
  restsAfterPress?: boolean;
};

/** An unstyled button. One that needs scripts is disabled until hydration, so no press is lost. */
export function BareButton({
  type = "button",
  disabled,
  busy = false,
  restsAfterPress = false,
  onClick,
  ...rest
}: BareButtonProps): ReactNode {
  const isHydrated = useHydrated();
  const { isResting, startRest } = useRest(busy);
  const isWaiting = busy || isResting || (type === "button" && !isHydrated);

  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (restsAfterPress) startRest();
    onClick?.(event);
  }

  // eslint-disable-next-line no-restricted-syntax -- This is the one that the others use.
  return <button type={type} disabled={disabled || isWaiting} onClick={press} {...rest} />;
}

/** A fast server replies before a double press ends, so the button ignores the second press. */
function useRest(busy: boolean): { isResting: boolean; startRest: () => void } {
  const [wasBusy, setWasBusy] = useState(busy);
  const [isResting, setResting] = useState(false);
  if (busy !== wasBusy) {
    setWasBusy(busy);
    if (busy) setResting(true);
  }
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(() => setResting(false), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [isResting]);
  return { isResting, startRest: () => setResting(true) };
}
