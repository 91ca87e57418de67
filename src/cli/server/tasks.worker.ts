export * from "@/server/classes/roster/roster-task";
export * from "@/server/learning/question-tasks";
export * from "@/server/live-room/coach-task";
export { readMemberList } from "@/server/organizations/member-list";
export * from "@/server/pictures/picture-task";
export * from "@/server/platform/worker-tasks";
export * from "@/server/replays/import-task";
export * from "@/server/set-hands/build-task";
export * from "@/server/study/study-task";
