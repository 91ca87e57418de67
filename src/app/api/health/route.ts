export { handleHealthRequest as GET } from "@/server/api/probes";

export const dynamic = "force-dynamic";
