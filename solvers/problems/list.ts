import type { Problem } from "./problem.ts";

export interface Listing {
  readonly name: string;
  /** Its number on the Baekjoon Online Judge. */
  readonly number: string;
  readonly title: string;
  load(): Promise<{ problem: Problem }>;
}

export const PROBLEMS: readonly Listing[] = [
  { name: "shark", number: "16236", title: "Baby Shark", load: () => import("./shark/problem.ts") },
  {
    name: "monkey",
    number: "1600",
    title: "The Monkey Who Wants to Be a Horse",
    load: () => import("./monkey/problem.ts"),
  },
  { name: "maze", number: "2178", title: "Maze Search", load: () => import("./maze.ts") },
  { name: "one-wall", number: "2206", title: "Break a Wall and Move", load: () => import("./one_wall.ts") },
  { name: "walls", number: "14442", title: "Break a Wall and Move 2", load: () => import("./walls.ts") },
  { name: "tomato", number: "7576", title: "Tomatoes", load: () => import("./tomato/problem.ts") },
  { name: "taxi", number: "19238", title: "Start Taxi", load: () => import("./taxi/problem.ts") },
];
