import { bundleCli } from "./bundle-cli.mjs";

/** The server's worker runs from the bundle, in tests too. */
export default bundleCli;
