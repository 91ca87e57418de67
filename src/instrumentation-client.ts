import { holdPages } from "@/client/signal/hold-pages";

holdPages();
