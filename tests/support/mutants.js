/** Small systematic changes to the textbook solvers, made on their own text. */
import { KNIGHT_JUMPS, STEPS } from "../../mod.ts";
import { offsetsOf } from "../../solvers/grid/moves.ts";
import { checkMonkey } from "../../solvers/problems/monkey/puzzle.ts";
import { solveMonkeyTextbook } from "../../solvers/problems/monkey/textbook.ts";
import { checkShark } from "../../solvers/problems/shark/puzzle.ts";
import { searchForPrey, solveSharkTextbook } from "../../solvers/problems/shark/textbook.ts";

const steps = `const STEP_OFFSETS = ${JSON.stringify(offsetsOf(STEPS))};`;
const SOURCES = {
  monkey: [
    steps,
    `const JUMP_OFFSETS = ${JSON.stringify(offsetsOf(KNIGHT_JUMPS))};`,
    `return ${solveMonkeyTextbook}`,
  ],
  shark: [steps, "const SHARK = 9, START_SIZE = 2;", searchForPrey, `return ${solveSharkTextbook}`],
};

const CHANGES = [
  [/ < /g, [" <= ", " > "]],
  [/ > /g, [" >= ", " < "]],
  [/ >= /g, [" > ", " < "]],
  [/ === /g, [" !== ", " >= ", " <= "]],
  [/ \|\| /g, [" && "]],
  [/ && /g, [" || "]],
  [/ \+ /g, [" - "]],
  [/ [-*%/] /g, [" + "]],
  [/ \+= /g, [" = "]],
  [/\+\+/g, ["--"]],
  [/\+\+eaten/g, ["eaten++"]],
  [/\bcontinue\b/g, ["break"]],
  [/\bMath\.min\b/g, ["Math.max"]],
  [/\bMath\.floor\b/g, ["Math.ceil"]],
  [/-?\b\d+\b/g, [(number) => `(${number} + 1)`, (number) => `(${number} - 1)`]],
  [/\bwidth\b(?!,)/g, ["height", "(width - 1)"]],
  [/\bheight\b(?!,)/g, ["width", "(height - 1)"]],
  [/\brow\b(?![,:]| =[^=])/g, ["col"]],
  [/\bcol\b(?![,:]| =[^=]| })/g, ["row"]],
  [/\b(size|jumps)\b(?=[);])(?!\) \{)/g, [(name) => `(${name} + 1)`, (name) => `(${name} - 1)`]],
  // One condition, one move, or one statement is left out.
  [/(?<=if \(|\|\| )[\w[\]]+( [<>=]+ \w+)?(?= \|\||\) (return|continue);)/g, ["false"]],
  [/\[-?\d,-?\d\]/g, ["[0,0]"]],
  [/^ +(?!const|let|[\])}])\S.*;$/gm, [""]],
];

/** Loop turns before a mutant counts as endless: several times the most that the unchanged solvers make. */
const fuelFor = ({ grid }) => Math.min(4_000_000, 5000 * grid.cells.length);

/** Each mutant gives an answer, or null if it throws or does not end. `change` shows what was changed. */
export function mutantsOf(problem) {
  const source = SOURCES[problem].join("\n").replace(/^ *\/\/.*\n/gm, "");
  return CHANGES.flatMap(([pattern, replacements]) => {
    return [...source.matchAll(pattern)].flatMap(({ 0: found, index }) => {
      return replacements.map((replacement) => {
        const before = source.slice(0, index);
        const after = source.slice(index + found.length);
        const put = typeof replacement === "string" ? replacement : replacement(found);
        const line = `${before.split("\n").at(-1)}«${found.trim()} → ${put.trim()}»${after.split("\n")[0]}`;
        return { change: line.trim(), solve: compile(before + put + after) };
      });
    });
  }).filter(({ solve }) => solve);
}

function compile(source) {
  let fuel;
  const burn = () => {
    if (--fuel < 0) throw new Error("Out of fuel");
  };
  try {
    const metered = source.replace(/^ *(for|while) ?\(.*\{$/gm, "$& burn();");
    const solve = new Function("checkMonkey", "checkShark", "burn", metered)(checkMonkey, checkShark, burn);
    return (puzzle) => {
      try {
        fuel = fuelFor(puzzle);
        return solve({ grid: puzzle.grid, jumps: puzzle.numbers.K });
      } catch {
        return null;
      }
    };
  } catch (error) {
    // What does not compile is no program.
    if (!(error instanceof SyntaxError)) throw error;
  }
}
