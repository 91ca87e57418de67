export const SETTING = { time: "10:00", minutes: 120, venue: "onSite", place: "Room 2" };

export const TUESDAYS = ["2027-03-02", "2027-03-09", "2027-03-16", "2027-03-23"];

/** A class that follows the four-week plan in New York. `roster` is pasted, a line a student. */
export async function openCourse(teacher, roster, { dates = TUESDAYS, ...setting } = {}) {
  const { api } = teacher;
  const { id: classId } = await api.classes.create({ name: "Sample Course", cardSlug: "starter" });
  await api.students.add({ classId, text: roster.join("\n") });
  await api.courses.startPlan({ classId, from: "four-weeks" });
  await api.meetings.addDates({
    classId,
    dates,
    timeZone: "America/New_York",
    ...SETTING,
    ...setting,
  });

  const overview = () => api.meetings.overview({ classId });
  const { meetings } = await overview();
  const { students } = await api.classes.overview({ classId });
  const at = (number) => ({ classId, meetingId: meetings[number - 1].id });
  return {
    teacher,
    api,
    classId,
    students,
    overview,
    at,
    ids: students.map(({ id }) => id),
    mark: (number, personIds, presence = "inRoom") =>
      api.meetings.mark({ ...at(number), personIds, presence }),
    move: (number, changes) =>
      api.meetings.move({
        ...at(number),
        ...SETTING,
        laterOnesToo: false,
        tell: true,
        reason: "",
        ...changes,
      }),
    cancel: (number) => api.meetings.cancel({ ...at(number), tell: true, reason: "" }),
  };
}

export function sampleNames(count) {
  return Array.from({ length: count }, (_, place) => `Sample ${String.fromCharCode(65 + place)}`);
}
