import * as z from "zod";
import { email } from "@/server/platform/procedures/inputs";
import { oneClass } from "../inputs";

export const role = z.enum(["teacher", "helper"]);

export const inviteStaffInput = oneClass.extend({ address: email, role });
