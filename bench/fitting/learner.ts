import type { Row } from "@/engine/judgment/network/arithmetic";
import { LEAK, WIDTH } from "@/engine/judgment/network/layout";
import { arithmetic, SILENCE, type Signal, type Step } from "@/engine/judgment/network/network";
import { WEIGHT_ROWS, type Layer } from "@/engine/judgment/network/weights";

const { floats, add, copy, dot } = arithmetic;
/** Each row's slope lies this many rows after it, which is beyond any signal of one lesson. */
const SLOPES = 1 << 14;
const WEIGHT_COUNT = WEIGHT_ROWS * WIDTH;

const MOMENTUM = 0.9;
const SIZE_MEMORY = 0.999;
/** Keeps a weight that is seldom reached from leaping when it is. */
const STEADYING = 0.01;
/** The share of each step's rate by which every weight is drawn toward zero. */
const DECAY = 0.02;

/** Gradient descent by the Adam rule. It changes the weights that the networks are using. */
export class Learner {
  readonly weights = floats.subarray(0, WEIGHT_COUNT);
  private readonly slopes = new Float32Array(WEIGHT_COUNT);
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly size = new Float64Array(WEIGHT_COUNT);
  private steps = 0;

  /** Runs lessons, and keeps their slopes from the next game, whose signals may reach as far. */
  study(lessons: () => void): void {
    floats.fill(0, SLOPES * WIDTH, SLOPES * WIDTH + WEIGHT_COUNT);
    lessons();
    this.slopes.set(floats.subarray(SLOPES * WIDTH, SLOPES * WIDTH + WEIGHT_COUNT));
  }

  step(rate: number): void {
    const { slopes, momentum, size } = this;
    this.steps++;
    const sizeSeen = 1 - SIZE_MEMORY ** this.steps;
    for (let place = 0; place < WEIGHT_COUNT; place++) {
      const slope = slopes[place]!;
      momentum[place]! += (1 - MOMENTUM) * (slope - momentum[place]!);
      size[place]! += (1 - SIZE_MEMORY) * (slope * slope - size[place]!);
      const pull = momentum[place]! / (Math.sqrt(size[place]! / sizeSeen) + STEADYING);
      floats[place]! -= rate * (pull + DECAY * floats[place]!);
    }
  }
}

/** Carries the errors in some outputs back through the steps that led to them. */
export class Blame {
  constructor(private readonly steps: Step[]) {
    let last = SILENCE;
    for (const { into } of steps) last = Math.max(last, into);
    // An empty signal is made by no step, and may come after the last that is.
    for (let signal = SILENCE; signal <= last + 1; signal++) copy(SLOPES + signal, SILENCE);
  }

  /** `error` is the slope of the loss at one output. */
  output(signal: Signal, outputs: Layer, which: number, error: number): void {
    add(SLOPES + signal, outputs.start + which, error);
    add(SLOPES + outputs.start + which, signal, error);
  }

  /** Goes back until a signal's slope is known, and returns the slope of some of its inputs. */
  inputsOf(signal: Signal, rows: readonly Row[]): number[] {
    while (!this.isRectifying(signal)) undo(this.steps.pop()!);
    undo(this.steps.pop()!);
    return rows.map((row) => dot(SLOPES + signal, row));
  }

  finish(): void {
    while (this.steps.length > 0) undo(this.steps.pop()!);
  }

  private isRectifying(signal: Signal): boolean {
    const step = this.steps.at(-1)!;
    return step.do === "rectify" && step.into === signal;
  }
}

function undo(step: Step): void {
  const slope = SLOPES + step.into;
  if (step.do === "add") {
    add(SLOPES + step.from, slope, step.times);
  } else if (step.do === "rectify") {
    for (let unit = 0; unit < WIDTH; unit++) {
      const isLeaking = Number(floats[step.into * WIDTH + unit]! < 0);
      floats[slope * WIDTH + unit]! *= 1 + (LEAK - 1) * isLeaking;
    }
  } else {
    for (let unit = 0; unit < WIDTH; unit++) {
      floats[(SLOPES + step.from) * WIDTH + unit]! += dot(step.matrix + unit, slope);
      add(SLOPES + step.matrix + unit, slope, floats[step.from * WIDTH + unit]!);
    }
  }
}
