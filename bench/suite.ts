import { Bench } from 'tinybench';

/** A file named `*.bench.ts` exports one of these as `suite`. */
export type Suite = () => Promise<void>;

function duration(ms: number): string {
  return ms < 1 ? `${(ms * 1000).toFixed(0)} µs` : `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

/** Times a job for about a second, after a warm-up, and prints one row. */
export async function time(name: string, job: () => unknown): Promise<void> {
  const bench = new Bench({ time: 1000, iterations: 5, warmupTime: 300, warmupIterations: 1, throws: true });
  const [task] = await bench.add(name, job).run();
  if (task?.result.state !== 'completed') throw new Error(`${name} did not finish`);
  const { p50, p99, max } = task.result.latency;
  report(name, `median ${duration(p50)}, 99% ${duration(p99)}, worst ${duration(max)}`);
}

export function report(name: string, figure: string): void {
  console.log(`  ${name.padEnd(64)} ${figure}`);
}
