export const ROLES = {
  teacher: {
    value: "teacher",
    label: "Co-teacher",
    detail: "A co-teacher can do all that the teacher can.",
  },
  helper: {
    value: "helper",
    label: "Helper",
    detail:
      "A helper sees progress, takes attendance and works the live room. She can’t change the roster or the plan, or see codes, contact details or private notes.",
  },
} as const;
