-- An organization's class whose only teacher deleted the account goes to the organization's owner.
INSERT INTO "ClassStaff" ("classId", "personId", role)
SELECT class.id, owner."personId", 'teacher'
FROM "Class" class
JOIN "OrganizationStaff" owner ON owner."organizationId" = class."organizationId" AND owner.role = 'owner'
WHERE NOT EXISTS (SELECT FROM "ClassStaff" WHERE "classId" = class.id AND role = 'teacher')
ON CONFLICT ("classId", "personId") DO UPDATE SET role = 'teacher';
