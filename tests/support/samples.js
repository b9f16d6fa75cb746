import monkey1 from "../../samples/monkey-1.in" with { type: "text" };
import monkey2 from "../../samples/monkey-2.in" with { type: "text" };
import shark1 from "../../samples/shark-1.in" with { type: "text" };
import shark2 from "../../samples/shark-2.in" with { type: "text" };
import shark3 from "../../samples/shark-3.in" with { type: "text" };
import shark4 from "../../samples/shark-4.in" with { type: "text" };
import shark5 from "../../samples/shark-5.in" with { type: "text" };
import shark6 from "../../samples/shark-6.in" with { type: "text" };

export const SHARK_SAMPLES = [shark1, shark2, shark3, shark4, shark5, shark6];
export const MONKEY_SAMPLES = [monkey1, monkey2];
