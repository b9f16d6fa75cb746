let collator: Intl.Collator | undefined;

/** The order of file names, in which 2 comes before 10. The collator is slow to make, so it waits for a first use. */
export function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}
