import * as z from "zod";
import type { Tile } from "@/engine/tiles/tile";
import { fullSet } from "@/engine/tiles/tile-set";
import { copiesProblem } from "../exercises/written";
import type { Picture, Stage } from "./picture";
import { describeLineScene, lineSceneSchema, lineTiles, type LineScene } from "./scenes/line";
import { layOutLine } from "./scenes/line-layout";
import {
  describeRows,
  layOutRows,
  rowsSceneSchema,
  rowsTiles,
  type RowsScene,
} from "./scenes/rows";
import { describeTable, tableSceneSchema, tableTiles, type TableScene } from "./scenes/table";
import { layOutTable } from "./scenes/table-layout";
import { describeWall, wallSceneSchema, type WallScene } from "./scenes/wall";
import { layOutWall } from "./scenes/wall-layout";

export type Scene = RowsScene | LineScene | TableScene | WallScene;

export const sceneSchema = z
  .discriminatedUnion("kind", [rowsSceneSchema, lineSceneSchema, tableSceneSchema, wallSceneSchema])
  .transform((scene, context): Scene => {
    const problem = copiesProblem(sceneTiles(scene));
    if (problem) context.addIssue(problem);
    return scene;
  });

export function sceneTiles(scene: Scene): Tile[] {
  switch (scene.kind) {
    case "rows":
      return rowsTiles(scene.rows);
    case "line":
      return lineTiles(scene);
    case "table":
      return tableTiles(scene);
    case "wall":
      return fullSet();
  }
}

export function layOutScene(scene: Scene, stage: Stage): Picture {
  switch (scene.kind) {
    case "rows":
      return layOutRows(scene, stage);
    case "line":
      return layOutLine(scene, stage);
    case "table":
      return layOutTable(scene, stage);
    case "wall":
      return layOutWall(scene, stage);
  }
}

/** The scene in words, for someone who cannot see it. */
export function describeScene(scene: Scene): string {
  switch (scene.kind) {
    case "rows":
      return describeRows(scene);
    case "line":
      return describeLineScene(scene);
    case "table":
      return describeTable(scene);
    case "wall":
      return describeWall(scene);
  }
}
