/** Lets so many jobs run at once, in the order that they asked. A job that must be alone takes every slot. */
export class Slots {
  #free: number;
  readonly #waiting: { wanted: number; start(): void }[] = [];

  constructor(readonly count: number) {
    this.#free = count;
  }

  async take(isAlone: boolean): Promise<Disposable> {
    const wanted = isAlone ? this.count : 1;
    await new Promise<void>((start) => {
      this.#waiting.push({ wanted, start });
      this.#admit();
    });
    return {
      [Symbol.dispose]: () => {
        this.#free += wanted;
        this.#admit();
      },
    };
  }

  #admit(): void {
    while (this.#waiting.length > 0 && this.#waiting[0].wanted <= this.#free) {
      const { wanted, start } = this.#waiting.shift()!;
      this.#free -= wanted;
      start();
    }
  }
}

/** Works on up to `ahead` items at once, but yields in their order. Leaving early aborts the work in hand. */
export async function* inOrder<Item, Result>(
  items: readonly Item[],
  ahead: number,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
): AsyncGenerator<Result> {
  const abort = new AbortController();
  const started: Promise<Result>[] = [];
  try {
    for (let at = 0; at < items.length; at++) {
      for (const item of items.slice(started.length, at + ahead)) {
        started.push(work(item, abort.signal));
        // A failure is thrown when its turn comes, and not before.
        started.at(-1)!.catch(() => {});
      }
      yield await started[at];
    }
  } finally {
    abort.abort();
    await Promise.allSettled(started);
  }
}
