/** Hears of work as it is done, in states entered. It counts a search's cost and drives progress. */
export type Meter = (states: number) => void;

export const UNMETERED: Meter = () => {};
