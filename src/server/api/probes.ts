import {
  answerHealth,
  answerMetrics,
  answerReadiness,
} from "@/server/business/operator/monitoring/probes";
import { appPlatform } from "./platform";

export function handleHealthRequest(): Promise<Response> {
  return answerHealth(appPlatform());
}

export function handleReadinessRequest(): Promise<Response> {
  return answerReadiness(appPlatform());
}

export function handleMetricsRequest({ headers }: Request): Promise<Response> {
  return answerMetrics(appPlatform(), headers);
}
