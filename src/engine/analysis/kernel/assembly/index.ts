// The ranking kernel, sixteen targets to an instruction. ../kernel.ts says what each function does.
export { measure } from "./measure";
export { listNear, weighNear } from "./near";
