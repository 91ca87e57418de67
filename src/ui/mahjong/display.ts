"use client";

import { createContext, useContext } from "react";

/** A player's preferences for the tiles and the table. */
export type Display = {
  tileSize: "standard" | "large" | "largest";
  tileSet: "classic" | "contrast";
  tableLayout: "round" | "list" | "leftHanded";
  speaksDiscards: boolean;
  groupsDiscards: boolean;
  pinnedLines: string[];
};

export type DisplayControls = {
  display: Display;
  change: (changes: Partial<Display>) => void;
  /** The state of the latest save. */
  saving: "idle" | "pending" | "success" | "error";
  problem: string | null;
};

export const STANDARD_DISPLAY: Display = {
  tileSize: "standard",
  tileSet: "classic",
  tableLayout: "round",
  speaksDiscards: false,
  groupsDiscards: false,
  pinnedLines: [],
};

export const DisplayContext = createContext<DisplayControls>({
  display: STANDARD_DISPLAY,
  change: () => undefined,
  saving: "idle",
  problem: null,
});

export function useDisplay(): DisplayControls {
  return useContext(DisplayContext);
}
