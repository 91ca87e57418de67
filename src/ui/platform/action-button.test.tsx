import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { AppRouterContext } from "next/dist/shared/lib/app-router-context.shared-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { LinkToCopy } from "@/ui/kit/copy-button";
import { FileButton } from "@/ui/kit/forms/file-button";
import { ActionButton, ConfirmedActionButton } from "./action-button";
import { FormButton } from "./forms/form-dialog";

const BUTTONS = { ActionButton, ConfirmedActionButton, FormButton, FileButton, LinkToCopy };

test.each(Object.entries(BUTTONS))("%s takes no press until scripts arrive", (_, Pressed) => {
  const page = renderToStaticMarkup(
    <AppRouterContext value={{}}>
      <QueryClientProvider client={new QueryClient()}>
        <Pressed />
      </QueryClientProvider>
    </AppRouterContext>,
  );
  expect(page).toMatch(/<button [^>]*disabled=""/);
});
