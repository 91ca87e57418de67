export interface LessonProblem {
  /** The keys and indexes that lead to the fault. */
  path: PropertyKey[];
  message: string;
}
