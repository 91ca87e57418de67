import type { ReactElement } from "react";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    drawPng: typeof drawPng;
  }
}

/** `json` is an element of plain HTML tags, which is all that can pass between threads. */
type Drawing = { json: string; width: number; height: number };

export async function drawPng({ json, ...size }: Drawing): Promise<ArrayBuffer> {
  // Large, and most threads never draw.
  const { ImageResponse } = await import("next/og.js");
  return new ImageResponse(JSON.parse(json) as ReactElement, size).arrayBuffer();
}
