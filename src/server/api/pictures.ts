import "server-only";
import type { ReactElement } from "react";
import { appPlatform } from "./platform";

/** Takes an element of plain HTML tags. All pictures share one thread of the worker. */
export function pngOf(
  picture: ReactElement,
  size: { width: number; height: number },
): Promise<ArrayBuffer> {
  // In development React adds private fields, which lead in circles.
  const json = JSON.stringify(picture, (key, value: unknown) =>
    key.startsWith("_") ? undefined : value,
  );
  return appPlatform().worker.runFor("pictures", "drawPng", { json, ...size });
}
