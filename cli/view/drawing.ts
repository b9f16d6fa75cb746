/** Draws a board as SVG. It also runs in the page, as text, so it may use nothing outside itself. */
import type { Grid } from "../../solvers/grid/grid.ts";
import type { Badge, Hop, Item, KeyEntry, Look, Wave } from "../../solvers/story/illustration.ts";

/** All that is on a board at one moment. */
export interface Moment {
  readonly grid: Grid<ArrayLike<number>>;
  readonly looks: readonly Look[];
  readonly items?: readonly Item[];
  /** The search so far, and its newest level. */
  readonly waves?: readonly Wave[];
  readonly front?: Wave;
  /** The part from `recent` on is drawn in full strength. */
  readonly route?: readonly Hop[];
  readonly recent?: number;
  readonly walker?: number;
  readonly badges?: readonly Badge[];
  readonly outlined?: readonly number[];
}

/** A window on a board, in pixels. The board's top-left corner is at (left, top), and a cell is `side` across. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

export interface Artist {
  /** The room that the numbers of the rows and columns take, left of the view and above it. */
  readonly axis: number;
  board(moment: Moment, view: View): string;
  /** One cell of a key, drawn as the board would, so that the two cannot disagree. */
  sample(entry: KeyEntry<unknown>, side: number): string;
}

/** `colour` gives the value of one of page.css's colours. */
export function createArtist(colour: (name: string) => string): Artist {
  /** The least sides at which a cell has room for one number, and for another in its corner. */
  const READABLE = 15;
  const ROOMY = 24;
  const AXIS = 24;
  let moment: Moment;
  let view: View;

  const round = (value: number): number => Math.round(100 * value) / 100;
  const x = (cell: number): number => round(view.left + (cell % moment.grid.width + 0.5) * view.side);
  const y = (cell: number): number => round(view.top + (Math.floor(cell / moment.grid.width) + 0.5) * view.side);
  const path = (kind: string, steps: string, paint: string): string =>
    steps && `<path class="${kind}" d="${steps}" ${paint}/>`;
  const filled = (name: string): string => `fill="${colour(name)}"`;
  const stroked = (name: string, width: number): string => `stroke="${colour(name)}" stroke-width="${round(width)}"`;

  /** A shape round a cell's centre, whose size and rounding are shares of its side. */
  function box(kind: string, cell: number, size: number, rounding: number, paint: string): string {
    const across = round(size * view.side);
    const corner = `x="${round(x(cell) - across / 2)}" y="${round(y(cell) - across / 2)}"`;
    return `<rect class="${kind}" ${corner} width="${across}" height="${across}" rx="${
      round(rounding * across)
    }" ${paint}/>`;
  }

  /** Texts are the stories' own letters and digits. They shrink to fit `room`. */
  function write(text: string | number, atX: number, atY: number, size: number, room: number, paint: string): string {
    const fitted = Math.min(size, room / (0.64 * `${text}`.length));
    return `<text x="${round(atX)}" y="${round(atY + 0.36 * fitted)}" font-size="${
      round(fitted)
    }" ${paint}>${text}</text>`;
  }

  /** The rows or columns in view: the first, and one past the last. */
  function inView(offset: number, extent: number, count: number): [number, number] {
    return [Math.max(0, Math.floor(-offset / view.side)), Math.min(count, Math.ceil((extent - offset) / view.side))];
  }

  /** Steps are solid lines, and leaps are dashed arcs. Each has an arrow halfway, if there is room. */
  function drawRoute(hops: readonly Hop[], opacity: number): string {
    const { side } = view;
    const lines = ["", ""];
    const made = new Set(side < READABLE ? [] : hops.map(({ cell }, at) => `${hops[at - 1]?.cell} ${cell}`));
    let arrows = "";
    for (let at = 1; at < hops.length; at++) {
      const { cell, isLeap } = hops[at];
      const [fromX, fromY] = [x(hops[at - 1].cell), y(hops[at - 1].cell)];
      const [right, down] = [round(x(cell) - fromX), round(y(cell) - fromY)];
      // A step that is also made the other way bows aside, so that both can be seen.
      const bend = isLeap ? 0.25 : made.has(`${cell} ${hops[at - 1].cell}`) ? 0.22 : 0;
      lines[Number(isLeap)] += `M${fromX} ${fromY}q${round(right / 2 + down * bend)} ${
        round(down / 2 - right * bend)
      } ${right} ${down}`;
      if (side < READABLE || opacity < 1 || cell === hops[at - 1].cell) continue;
      const [alongX, alongY] = [right, down].map((part) => 0.08 * side * part / Math.hypot(right, down));
      const tip = [fromX + (right + down * bend) / 2 + alongX, fromY + (down - right * bend) / 2 + alongY];
      arrows += `M${tip.map(round)}l${
        [alongY - 2 * alongX, -alongX - 2 * alongY, -2 * alongY, 2 * alongX].map(round)
      }z`;
    }
    const thickness = Math.max(2, side / 20, Math.min(view.width, view.height) / 500);
    const paint = `fill="none" ${stroked("route", thickness)} opacity="${opacity}" stroke-linecap="round"`;
    return path("route", lines[0], paint) +
      path("route leap", lines[1], `${paint} stroke-dasharray="${round(thickness)} ${round(2 * thickness)}"`) +
      path("arrows", arrows, filled("route"));
  }

  /** What stands in a cell, over the route. A badge takes the centre, and then a look's text moves to the corner. */
  function drawContents(cell: number, tone: string, look: Look, label: number, badge: string | undefined): string {
    const { side } = view;
    const { kind, text } = look;
    const isWalker = cell === moment.walker;
    const centred = (words: string | number, ink: string, size = 0.58): string =>
      write(words, x(cell), y(cell), 0.64 * size * side, 0.9 * size * side, `${filled(ink)} font-weight="700"`);
    let drawn = "";
    if (badge !== undefined) {
      // On small cells, the number matters more than the route between.
      const size = side < 2 * ROOMY ? 0.76 : 0.58;
      drawn = box("badge", cell, size, 0.5, filled("route")) + centred(badge, "ground", size);
    } else if (isWalker) drawn = text ? centred(text, "ground") : "";
    else if (text) {
      const paint = { target: "target", end: "ink" }[kind as string] ?? tone;
      const border = kind === "wall" ? "" : stroked("ink", Math.min(1.5, side / 20));
      drawn = box(kind, cell, 0.58, kind === "target" ? 0.5 : 0.15, `${filled(paint)} ${border}`) +
        centred(text, kind === "wall" || kind === "end" ? "ground" : "ink");
    }
    const note = label >= 0 ? `${label}` : badge !== undefined ? text : undefined;
    const isTaken = drawn !== "" || isWalker;
    if (note === undefined || (isTaken && side < ROOMY)) return drawn;
    // A patch of the cell's own colour keeps the route from striking through a number.
    const isCornered = side >= ROOMY && (isTaken || (moment.route?.length ?? 0) > 0);
    const size = Math.min(isCornered ? Math.max(9, 0.2 * side) : 0.5 * side, 0.8 * side / (0.64 * note.length));
    const width = 0.64 * size * note.length;
    const [atX, atY] = isCornered
      ? [x(cell) - side / 2 + 3 + width / 2, y(cell) - side / 2 + 3 + 0.45 * size]
      : [x(cell), y(cell)];
    const patch = `M${round(atX - width / 2)} ${round(atY - 0.45 * size)}h${round(width)}v${round(0.9 * size)}h${
      round(-width)
    }z`;
    return drawn + path("patch", patch, filled(tone)) +
      write(note, atX, atY, size, Infinity, `class="note" ${filled(tone === "wall" ? "ground" : "ink")}`);
  }

  function drawCells(): string {
    const { grid: { width, height, cells }, looks, items = [], waves = [], front = [], route = [], recent = 0 } =
      moment;
    const { side, left, top } = view;
    const labels = new Float64Array(cells.length).fill(-1);
    for (const wave of waves) for (let at = 0; at < wave.length; at += 2) labels[wave[at]] = wave[at + 1];
    const newest = new Set(front.filter((_, at) => at % 2 === 0));
    const itemsAt = Map.groupBy(items, ({ cell }) => cell);
    const badgesAt = Map.groupBy(moment.badges ?? [], ({ cell }) => cell);
    const [firstRow, endRow] = inView(top, view.height, height);
    const [firstCol, endCol] = inView(left, view.width, width);
    const areas: Record<string, string> = {};
    let contents = "";
    for (let row = firstRow; row < endRow; row++) {
      // Neighbours of one tone make one rectangle.
      let runTone = "";
      let runFrom = firstCol;
      for (let col = firstCol; col <= endCol; col++) {
        const cell = row * width + col;
        const here = itemsAt.get(cell)?.map(({ look }) => look);
        const look = here ? { ...here[0], text: here.map(({ text }) => text).join(" ") } : looks[cells[cell]];
        const tone = col === endCol ? "" : toneOf(look, newest.has(cell), labels[cell] >= 0);
        if (tone !== runTone) {
          const length = round((col - runFrom) * side);
          const run = `M${round(left + runFrom * side)} ${round(top + row * side)}h${length}v${
            round(side)
          }h${-length}z`;
          if (runTone) areas[runTone] = (areas[runTone] ?? "") + run;
          [runTone, runFrom] = [tone, col];
        }
        if (!tone || side < READABLE) continue;
        if (newest.has(cell)) contents += box("front", cell, 1 - 1.5 / side, 0, `fill="none" ${stroked("ink", 1.5)}`);
        contents += drawContents(
          cell,
          tone,
          look,
          labels[cell],
          badgesAt.get(cell)?.map(({ number }) => number).join(" "),
        );
      }
    }
    const gap = side < READABLE ? Infinity : 1;
    let lines = "";
    for (let col = 0; col <= width; col += Math.min(gap, width)) {
      lines += `M${round(left + col * side)} ${round(top)}v${round(height * side)}`;
    }
    for (let row = 0; row <= height; row += Math.min(gap, height)) {
      lines += `M${round(left)} ${round(top + row * side)}h${round(width * side)}`;
    }
    // However small the cells, the ends and the walker stay in sight.
    const atLeast = (share: number): number => Math.max(share, 9 / side);
    const dashed = `fill="none" ${stroked("route", 2.5)} stroke-dasharray="5 3"`;
    return [
      ...Object.entries(areas).map(([tone, runs]) => path(tone, runs, filled(tone))),
      path("lines", lines, `fill="none" ${stroked("line", 1)}`),
      drawRoute(route.slice(Math.max(0, recent - 2000), recent + 1), 0.3),
      drawRoute(route.slice(recent), 1),
      ...items.filter(({ look }) => look.kind === "end" && side < READABLE)
        .map(({ cell }) => box("end", cell, atLeast(1), 0.15, `${filled("ink")} ${stroked("ground", 1.5)}`)),
      moment.walker === undefined
        ? ""
        : box("walker", moment.walker, atLeast(0.58), 0.5, `${filled("route")} ${stroked("ground", 1.5)}`),
      contents,
      ...(moment.outlined ?? []).map((cell) => box("outline", cell, atLeast(1 - 1 / side), 0, dashed)),
    ].join("");
  }

  function toneOf({ kind }: Look, isNewest: boolean, isSearched: boolean): string {
    const isSmall = view.side < READABLE;
    if (isNewest && isSmall) return "spark";
    if (kind === "wall") return "wall";
    if (isNewest) return "front";
    if (isSmall && kind === "target") return "target";
    return isSearched ? "searched" : "ground";
  }

  /** They stay beside the board, or at the edge of the view once the board's own has left it. */
  function drawAxes(): string {
    const { side, left, top } = view;
    const every = [1, 2, 5, 10, 20].find((count) => count * side >= (count === 1 ? 22 : 30)) ?? 50;
    const along = (offset: number, extent: number, count: number): [number: number, at: number][] =>
      Array.from(
        { length: Math.ceil(count / every) },
        (_, at): [number, number] => [at * every, offset + (at * every + 0.5) * side],
      )
        .filter(([, at]) => at > 0 && at < extent);
    const number = (text: number, atX: number, atY: number): string =>
      write(text, AXIS + atX, AXIS + atY, 11, AXIS, filled("faint"));
    return [
      ...along(left, view.width, moment.grid.width).map(([col, at]) => number(col, at, Math.max(0, top) - AXIS / 2)),
      ...along(top, view.height, moment.grid.height).map(([row, at]) => number(row, Math.max(0, left) - AXIS / 2, at)),
    ].join("");
  }

  const framed = (offset: number, inside: string): string =>
    `<svg x="${offset}" y="${offset}" width="${view.width}" height="${view.height}" text-anchor="middle">${inside}</svg>`;

  return {
    axis: AXIS,
    board(shown, window) {
      [moment, view] = [shown, window];
      return `<g class="axes" text-anchor="middle">${drawAxes()}</g>${framed(AXIS, drawCells())}`;
    },
    sample({ look = { kind: "ground" }, mark }, side) {
      const marks: Record<NonNullable<typeof mark>, Partial<Moment>> = {
        walker: { walker: 0 },
        searched: { waves: [[0, 2]] },
        front: { waves: [[0, 3]], front: [0, 3] },
        outline: { outlined: [0] },
        badge: { badges: [{ cell: 0, number: 1 }] },
        leap: {
          grid: { width: 3, height: 3, cells: Array(9).fill(0) },
          route: [6, 2].map((cell) => ({ cell, isLeap: true })),
        },
      };
      moment = { grid: { width: 1, height: 1, cells: [0] }, looks: [look], ...mark && marks[mark] };
      view = { width: side, height: side, left: 0.5, top: 0.5, side: (side - 1) / moment.grid.width };
      return framed(0, drawCells());
    },
  };
}
