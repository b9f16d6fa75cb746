/// <reference lib="dom" />
/** Draws one moment of a replay. It runs in the page, as text, so it may use nothing outside itself. */
import type { Hop, Look } from "../../solvers/story/story.ts";

export interface Moment {
  readonly width: number;
  readonly height: number;
  /** The grid's values, as they are now. */
  readonly cells: ArrayLike<number>;
  readonly looks: readonly Look[];
  /** The number to show in each searched cell, and -1 elsewhere. */
  readonly labels: ArrayLike<number>;
  /** The cells of the newest level. */
  readonly front: readonly number[];
  /** The route so far, ending where the walker is. The part from `recent` on is drawn in full strength. */
  readonly route: readonly Hop[];
  readonly recent: number;
  readonly rivals: readonly number[];
}

/** `side` is a cell's side in CSS pixels. With `hasAxes`, rows and columns are numbered. */
export type Painter = (canvas: HTMLCanvasElement, moment: Moment, side: number, hasAxes: boolean) => void;

export function createPainter(): Painter {
  /** The least side at which a cell has room for a number. */
  const READABLE = 15;
  const ROOMY = 36;
  const AXIS = 26;
  let pen: CanvasRenderingContext2D;
  let moment: Moment;
  let side: number;
  let colours: CSSStyleDeclaration;

  const colour = (name: string): string => colours.getPropertyValue(`--${name}`);
  const x = (cell: number): number => (cell % moment.width + 0.5) * side;
  const y = (cell: number): number => (Math.floor(cell / moment.width) + 0.5) * side;

  function write(text: number | string, atX: number, atY: number, size: number, ink: string, weight = 400): void {
    pen.font = `${weight} ${size}px system-ui, sans-serif`;
    pen.fillStyle = colour(ink);
    pen.fillText(`${text}`, atX, atY + size * 0.05, side * 0.9);
  }

  function circle(cell: number, radius: number, fill: string | undefined, stroke: string, thickness: number): void {
    pen.beginPath();
    pen.arc(x(cell), y(cell), radius, 0, 2 * Math.PI);
    if (fill) {
      pen.fillStyle = colour(fill);
      pen.fill();
    }
    pen.strokeStyle = colour(stroke);
    pen.lineWidth = thickness;
    pen.stroke();
  }

  /** One pixel a cell, scaled up: far quicker than 40,000 rectangles. */
  function paintGround(): void {
    const { width, height, cells, labels, front, looks } = moment;
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    const [ground, wall, searched, newest, target] = [
      "ground",
      "wall",
      "searched",
      side < READABLE ? "spark" : "front",
      "target",
    ]
      .map((name) => parseInt(`${colour(name).slice(1)}ff`, 16));
    for (let cell = 0; cell < cells.length; cell++) {
      const { kind } = looks[cells[cell]];
      const isTarget = side < READABLE && kind === "target";
      pixels.setUint32(4 * cell, kind === "wall" ? wall : isTarget ? target : labels[cell] < 0 ? ground : searched);
    }
    for (const cell of front) pixels.setUint32(4 * cell, newest);
    const small = new OffscreenCanvas(width, height);
    small.getContext("2d")!.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small, 0, 0, width * side, height * side);
    pen.strokeStyle = colour("line");
    pen.strokeRect(0.5, 0.5, width * side - 1, height * side - 1);
    if (side < READABLE) return;
    pen.fillStyle = colour("line");
    for (let col = 1; col < width; col++) pen.fillRect(col * side, 0, 1, height * side);
    for (let row = 1; row < height; row++) pen.fillRect(0, row * side, width * side, 1);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 1.5;
    for (const cell of front) pen.strokeRect(x(cell) - side / 2 + 2, y(cell) - side / 2 + 2, side - 3, side - 3);
  }

  function paintContents(): void {
    const { cells, labels, looks } = moment;
    const hasTexts = looks.some(({ text }) => text);
    for (let cell = 0; cell < cells.length; cell++) {
      const { kind, text } = looks[cells[cell]];
      if (text) {
        if (kind === "target") circle(cell, side * 0.28, "target", "ink", 1.5);
        pen.strokeStyle = colour("faint");
        pen.lineWidth = 1.5;
        if (kind === "gate") pen.strokeRect(x(cell) - side * 0.22, y(cell) - side * 0.22, side * 0.44, side * 0.44);
        write(text, x(cell), y(cell), side * 0.42, kind === "wall" ? "ground" : "ink", 700);
      }
      if (labels[cell] < 0) continue;
      // In a corner, a number stays clear of the text and the route.
      const inset = side * (hasTexts ? 0.33 : 0.25);
      if (side >= ROOMY) write(labels[cell], x(cell) - inset, y(cell) - inset, Math.max(11, side * 0.19), "ink");
      else if (kind === "ground") write(labels[cell], x(cell), y(cell), side * 0.45, "ink");
    }
  }

  /** Steps are solid lines, and leaps are dashed arcs. */
  function paintRoute(from: number, to: number, opacity: number): void {
    const { route } = moment;
    const steps = new Path2D();
    const leaps = new Path2D();
    const thickness = Math.max(2, side / 11);
    for (let at = from + 1; at <= to; at++) {
      const fromX = x(route[at - 1].cell);
      const fromY = y(route[at - 1].cell);
      const toX = x(route[at].cell);
      const toY = y(route[at].cell);
      const path = route[at].isLeap ? leaps : steps;
      const bend = route[at].isLeap ? 0.25 : 0;
      path.moveTo(fromX, fromY);
      path.quadraticCurveTo(
        (fromX + toX) / 2 + (toY - fromY) * bend,
        (fromY + toY) / 2 - (toX - fromX) * bend,
        toX,
        toY,
      );
    }
    pen.save();
    pen.globalAlpha = opacity;
    pen.strokeStyle = colour("route");
    pen.lineWidth = thickness;
    pen.lineCap = "round";
    pen.stroke(steps);
    pen.setLineDash([thickness, 2 * thickness]);
    pen.stroke(leaps);
    pen.restore();
  }

  function paintAxes(): void {
    const every = side >= READABLE + 5 ? 1 : side >= 6 ? 5 : 20;
    pen.font = "11px system-ui, sans-serif";
    pen.fillStyle = colour("faint");
    for (let col = 0; col < moment.width; col += every) pen.fillText(`${col}`, (col + 0.5) * side, -AXIS / 2);
    for (let row = 0; row < moment.height; row += every) pen.fillText(`${row}`, -AXIS / 2, (row + 0.5) * side);
  }

  return (canvas, shown, cellSide, hasAxes) => {
    moment = shown;
    side = cellSide;
    colours = getComputedStyle(canvas);
    pen = canvas.getContext("2d")!;
    const margin = hasAxes ? AXIS : 0;
    const width = moment.width * side + margin;
    const height = moment.height * side + margin;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(margin, margin);
    pen.textAlign = "center";
    pen.textBaseline = "middle";

    const { route, recent, rivals } = moment;
    if (hasAxes) paintAxes();
    paintGround();
    paintRoute(Math.max(0, recent - 2000), recent, 0.3);
    paintRoute(recent, route.length - 1, 1);
    if (side >= READABLE) paintContents();
    pen.setLineDash([4, 3]);
    for (const cell of rivals) circle(cell, Math.max(4, side * 0.42), undefined, "route", 2.5);
    pen.setLineDash([]);
    for (const { cell } of route.slice(-1)) circle(cell, Math.max(5, side * 0.27), "route", "ground", 2);
  };
}
