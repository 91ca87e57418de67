import qs from "qs";
import { DEMO_KEYS } from "@/server/platform/settings";
import { ApiError, DAY_SECONDS, publicJson, type Account } from "./account";
import { CATALOG_ROUTES } from "./catalog-routes";
import { CUSTOMER_ROUTES } from "./customer-routes";
import type { Reply } from "./objects";
import { PAYMENT_ROUTES } from "./payment-routes";
import { SUBSCRIPTION_ROUTES } from "./subscription-routes";
import { atTimeOf, TEST_CLOCK_ROUTES } from "./test-clocks";
import { TEST_PAYMENT_ROUTES } from "./test-payments";

const ROUTES = [
  ...CATALOG_ROUTES,
  ...CUSTOMER_ROUTES,
  ...SUBSCRIPTION_ROUTES,
  ...PAYMENT_ROUTES,
  ...TEST_CLOCK_ROUTES,
  ...TEST_PAYMENT_ROUTES,
].map((route) => ({
  ...route,
  matcher: new RegExp(`^${route.pattern.replace(":id", "(\\w+)")}$`),
}));

export type ApiRequest = {
  /** Such as `GET /v1/invoices`. */
  call: string;
  form: string;
  authorization: string | undefined;
  idempotencyKey: string | undefined;
};

function errorReply({ status, message, body }: ApiError): Reply {
  return { status, body: JSON.stringify({ error: { ...body, message } }) };
}

/** A repeated key gets the first reply for a day, even if that was a failure. */
export function answerApi(account: Account, request: ApiRequest, failure?: ApiError): Reply {
  const { state, now } = account;
  const { call, form, authorization, idempotencyKey: key } = request;
  if (authorization !== `Bearer ${DEMO_KEYS.secretKey}`) {
    return errorReply(new ApiError(401, "Invalid API Key provided."));
  }

  state.replies = state.replies.filter(({ created }) => now - created < DAY_SECONDS);
  const earlier = state.replies.find((each) => each.key === key);
  if (earlier?.request === `${call}?${form}`) return earlier.reply;
  if (earlier) {
    const message = "An idempotency key can only be used with the parameters it first had.";
    return errorReply(new ApiError(400, message, { type: "idempotency_error" }));
  }

  const reply = failure ? errorReply(failure) : perform(account, request);
  if (key) state.replies.push({ key, request: `${call}?${form}`, created: now, reply });
  return reply;
}

function perform(account: Account, { call, form }: ApiRequest): Reply {
  try {
    const route = ROUTES.find(({ matcher }) => matcher.test(call));
    if (!route) throw new ApiError(404, `Unrecognized request URL (${call}).`);
    const id = route.matcher.exec(call)?.[1] ?? "";
    const params = qs.parse(form);
    const then = atTimeOf(account, [id, params.customer, params.subscription]);
    return { status: 200, body: publicJson(route.answer(then, params, id)) };
  } catch (error) {
    if (error instanceof ApiError) return errorReply(error);
    throw error;
  }
}
