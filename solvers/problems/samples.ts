import maze1 from "../../samples/maze-1.in" with { type: "text" };
import maze2 from "../../samples/maze-2.in" with { type: "text" };
import maze3 from "../../samples/maze-3.in" with { type: "text" };
import maze4 from "../../samples/maze-4.in" with { type: "text" };
import monkey1 from "../../samples/monkey-1.in" with { type: "text" };
import monkey2 from "../../samples/monkey-2.in" with { type: "text" };
import oneWall1 from "../../samples/one-wall-1.in" with { type: "text" };
import oneWall2 from "../../samples/one-wall-2.in" with { type: "text" };
import shark1 from "../../samples/shark-1.in" with { type: "text" };
import shark2 from "../../samples/shark-2.in" with { type: "text" };
import shark3 from "../../samples/shark-3.in" with { type: "text" };
import shark4 from "../../samples/shark-4.in" with { type: "text" };
import shark5 from "../../samples/shark-5.in" with { type: "text" };
import shark6 from "../../samples/shark-6.in" with { type: "text" };
import taxi1 from "../../samples/taxi-1.in" with { type: "text" };
import taxi2 from "../../samples/taxi-2.in" with { type: "text" };
import taxi3 from "../../samples/taxi-3.in" with { type: "text" };
import tomato1 from "../../samples/tomato-1.in" with { type: "text" };
import tomato2 from "../../samples/tomato-2.in" with { type: "text" };
import tomato3 from "../../samples/tomato-3.in" with { type: "text" };
import tomato4 from "../../samples/tomato-4.in" with { type: "text" };
import tomato5 from "../../samples/tomato-5.in" with { type: "text" };
import walls1 from "../../samples/walls-1.in" with { type: "text" };
import walls2 from "../../samples/walls-2.in" with { type: "text" };
import walls3 from "../../samples/walls-3.in" with { type: "text" };

/** The official samples, by problem. The suite of any other begins with its examples. */
export const SAMPLES: Readonly<Record<string, readonly string[]>> = {
  shark: [shark1, shark2, shark3, shark4, shark5, shark6],
  monkey: [monkey1, monkey2],
  maze: [maze1, maze2, maze3, maze4],
  "one-wall": [oneWall1, oneWall2],
  walls: [walls1, walls2, walls3],
  tomato: [tomato1, tomato2, tomato3, tomato4, tomato5],
  taxi: [taxi1, taxi2, taxi3],
};
