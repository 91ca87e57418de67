export function tokenIn(link) {
  return new URL(link).searchParams.get("token");
}

/** Someone new, who has been invited to the class's staff and has accepted. */
export async function newStaff(school, { teacher, classId }, role) {
  const member = await school.teacher(`Sample ${role}`);
  const { link } = await teacher.api.staff.invite({ classId, address: member.email, role });
  await member.api.staff.accept({ token: tokenIn(link) });
  return member;
}
