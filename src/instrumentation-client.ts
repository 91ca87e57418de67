import { holdPages } from "./ui/platform/signal/hold-pages";

holdPages();
