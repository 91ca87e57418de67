import { estimate } from "../arena";

type Unit = "percent" | "average";

/** Gathers samples under a figure's name and a row, and gives each row's mean and margin. */
export class SampleTally {
  private readonly figures = new Map<string, { unit: Unit; rows: Map<string, number[]> }>();

  share(figure: string, row: string | number, happened: boolean): void {
    this.add(figure, "percent", String(row), happened ? 100 : 0);
  }

  average(figure: string, row: string | number, value: number): void {
    this.add(figure, "average", String(row), value);
  }

  toJSON(): object {
    const summaries = [...this.figures].map(([name, { unit, rows }]) => [
      name,
      {
        unit,
        rows: Object.fromEntries([...rows].map(([row, samples]) => [row, summary(samples)])),
      },
    ]);
    return Object.fromEntries(summaries);
  }

  private add(name: string, unit: Unit, row: string, value: number): void {
    const figure = this.figures.get(name) ?? { unit, rows: new Map<string, number[]>() };
    const samples = figure.rows.get(row) ?? [];
    samples.push(value);
    figure.rows.set(row, samples);
    this.figures.set(name, figure);
  }
}

function summary(samples: number[]): object {
  const { mean, margin } = estimate(samples);
  return { mean: Number(mean.toFixed(3)), margin: Number(margin.toFixed(3)), of: samples.length };
}

/** Rare extremes share the row at their end of the range. */
export function within(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
