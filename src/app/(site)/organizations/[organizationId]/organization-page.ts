import { cache } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";

export type OrganizationPageProps = RouteProps<"organizationId">;

/** The layout and its page both ask, and share the answer. */
export const overviewOf = cache((organizationId: string) =>
  orRefusalPage(api.organizations.overview({ organizationId })),
);
