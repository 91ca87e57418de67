export { ApiProvider as default } from "@/ui/platform/api";
