export * from "@/server/classes/roster/roster-task";
export * from "@/server/learning/question-tasks";
export * from "@/server/platform/worker-tasks";
export * from "@/server/study/study-task";
