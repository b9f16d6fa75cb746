/** Turns the JSON of `deno bench growth.ts`, on stdin, into an SVG chart on stdout. Both axes are logarithmic. */

interface Report {
  benches: { name: string; results: { ok: { min: number } }[] }[];
}

const PANEL = 300;
const LEFT = 58;
const TOP = 36;
const PLOT_WIDTH = 224;
const PLOT_HEIGHT = 220;
const TICKS = ["10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"];
const LOWEST_POWER = 4;

const { benches }: Report = await new Response(Deno.stdin.readable).json();
const points = benches.map(({ name, results }) => {
  const [panel, family, x, entrant] = name.split(/ \| |: /);
  return { panel, family, entrant, x: Number(x), nanoseconds: results[0].ok.min };
});
type Point = typeof points[number];

function text(x: number, y: number, anchor: string, content: string | number): string {
  return `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" text-anchor="${anchor}">${content}</text>`;
}

function yOf(power: number): number {
  return TOP + PLOT_HEIGHT * (1 - (power - LOWEST_POWER) / (TICKS.length - 1));
}

function drawPanel(title: string, shown: Point[]): string[] {
  const xs = [...new Set(shown.map(({ x }) => x))];
  const xOf = (x: number): number => LEFT + PLOT_WIDTH * Math.log(x / xs[0]) / Math.log(xs.at(-1)! / xs[0]);
  const grid = TICKS.flatMap((label, index) => {
    const y = yOf(LOWEST_POWER + index);
    return [`<path d="M${LEFT} ${y.toFixed(0)}h${PLOT_WIDTH}" stroke="#ddd"/>`, text(LEFT - 6, y + 4, "end", label)];
  });
  const lines = [...Map.groupBy(shown, ({ entrant, family }) => `${entrant}, ${family}`)].flatMap(
    ([name, series], index) => {
      const [{ entrant, family }] = series;
      const keyY = TOP + PLOT_HEIGHT + 40 + 16 * index;
      const path = series.map(({ x, nanoseconds }) =>
        `${xOf(x).toFixed(0)} ${yOf(Math.log10(nanoseconds)).toFixed(0)}`
      );
      const stroke = entrant === "gridbfs"
        ? 'stroke="#c2410c" stroke-width="3"'
        : 'stroke="#39414d" stroke-width="1.2"';
      const dashes = family === "adversary" ? ' stroke-dasharray="6 3"' : "";
      return [
        `<path d="M${path.join("L")}M${LEFT} ${keyY}h24" fill="none" ${stroke}${dashes}/>`,
        text(LEFT + 30, keyY + 4, "start", name),
      ];
    },
  );
  const axis = xs.map((x) => text(xOf(x), TOP + PLOT_HEIGHT + 16, "middle", x));
  return [`<g font-weight="bold">${text(LEFT + PLOT_WIDTH / 2, 20, "middle", title)}</g>`, ...grid, ...axis, ...lines];
}

const panels = [...Map.groupBy(points, ({ panel }) => panel)];
console.log([
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${
    PANEL * panels.length
  } 360" font-family="sans-serif" font-size="12">`,
  '<rect width="100%" height="100%" fill="#fff"/>',
  ...panels.flatMap((
    [title, shown],
    index,
  ) => [`<g transform="translate(${PANEL * index})">`, ...drawPanel(title, shown), "</g>"]),
  "</svg>",
].join("\n"));
