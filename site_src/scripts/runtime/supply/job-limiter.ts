/** Runs only so many jobs at once. Of those that wait, the one of lowest rank goes next. */

export class JobLimiter {
  private readonly waiting: { rank: number; begin(): void }[] = [];

  constructor(private free: number) {}

  async run<Result>(rank: number, job: () => Promise<Result>): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((begin) => this.waiting.push({ rank, begin }));
    try {
      return await job();
    } finally {
      const next = this.waiting.sort((a, b) => a.rank - b.rank).shift();
      if (next) next.begin();
      else this.free++;
    }
  }
}
