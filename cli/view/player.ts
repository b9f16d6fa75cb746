/// <reference lib="dom" />
/** The replay's controls. It runs in the page, as text, so it may use nothing outside itself. */
import type { Hop, KeyEntry } from "../../solvers/story/story.ts";
import type { Moment, Painter } from "./painter.ts";
import type { Replay } from "./replay.ts";

export function startPlayer(createPainter: () => Painter): void {
  const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const replays: Replay[] = JSON.parse(element("replays").textContent);
  const paint = createPainter();
  const board = element<HTMLCanvasElement>("board");
  const slider = element<HTMLInputElement>("slider");
  const chooser = element<HTMLSelectElement>("case");
  const speed = element<HTMLSelectElement>("speed");

  let replay: Replay;
  /** A frame is one level of a search. */
  let frames: { scene: number; wave: number; isLast: boolean }[];
  let frame = 0;
  let animation = 0;

  /** Replays from the beginning, which takes milliseconds and lets the slider go anywhere. */
  function momentNow(): Moment {
    const { width, height, scenes } = replay;
    const { scene, wave, isLast } = frames[frame];
    const cells = Int32Array.from(replay.cells);
    const labels = new Float64Array(cells.length).fill(-1);
    const route: Hop[] = [];
    for (const { path } of scenes.slice(0, isLast ? scene + 1 : scene)) {
      for (const hop of path) route.push(hop);
      if (path.length > 0) cells[path[path.length - 1].cell] = 0;
    }
    let first = scene;
    while (first > 0 && !scenes[first].isNewSearch) first--;
    const { waves, items = [], path, rivals, isNewSearch } = scenes[scene];
    for (const entries of [...scenes.slice(first, scene).flatMap(({ waves }) => waves), ...waves.slice(0, wave + 1)]) {
      for (let at = 0; at < entries.length; at += 2) labels[entries[at]] = entries[at + 1];
    }
    const looks = [...scenes[scene].looks];
    for (const { cell, look } of items) cells[cell] = looks.push(look) - 1;
    const front = waves[wave].filter((_, at) => at % 2 === 0);
    const recent = isNewSearch ? Math.max(0, route.length - 1 - (isLast ? path.length : 0)) : 0;
    return { width, height, cells, looks, labels, front, route, recent, rivals: isLast ? rivals : [] };
  }

  function show(wanted: number): void {
    frame = Math.max(0, Math.min(frames.length - 1, wanted));
    const scene = replay.scenes[frames[frame].scene];
    const { clientWidth, clientHeight } = board.parentElement!;
    const side = Math.min((clientWidth - 30) / replay.width, (clientHeight - 30) / replay.height, 110);
    slider.value = `${frame}`;
    element("scene").textContent = scene.title;
    element("caption").textContent = frames[frame].isLast ? scene.after : scene.during;
    paint(board, momentNow(), side >= 4 ? Math.floor(side) : side, true);
  }

  function pause(): void {
    cancelAnimationFrame(animation);
    animation = 0;
    element("play").textContent = "Play";
    element("narration").ariaLive = "polite";
  }

  function playOrPause(): void {
    if (animation) return pause();
    if (frame === frames.length - 1) show(0);
    element("play").textContent = "Pause";
    element("narration").ariaLive = "off";
    // A short replay goes slowly enough to read, and a long one lasts about a minute.
    const perSecond = Math.max(2, frames.length / 60);
    let position = frame;
    let then = performance.now();
    animation = requestAnimationFrame(function tick() {
      const now = performance.now();
      position += (now - then) / 1000 * perSecond * Number(speed.value);
      then = now;
      if (Math.floor(position) !== frame) show(Math.floor(position));
      if (frame === frames.length - 1) pause();
      else animation = requestAnimationFrame(tick);
    });
  }

  function goTo(wanted: number): void {
    pause();
    show(wanted);
  }

  function skipScene(direction: number): void {
    let wanted = frame + direction;
    while (frames[wanted]?.isLast === false) wanted += direction;
    goTo(wanted);
  }

  /** The key is drawn by the board's own painter, so the two cannot disagree. */
  function showKey(): void {
    const blank = { width: 1, height: 1, cells: [0], labels: [-1], front: [], route: [], rivals: [], recent: 0 };
    const samples: Record<NonNullable<KeyEntry["mark"]>, Partial<Moment>> = {
      walker: { route: [{ cell: 0, isLeap: false }] },
      searched: { labels: [2] },
      front: { labels: [3], front: [0] },
      rival: { rivals: [0] },
    };
    element("key").replaceChildren();
    for (const { meaning, look, mark } of replay.key) {
      const item = document.createElement("li");
      const canvas = document.createElement("canvas");
      item.append(canvas, meaning);
      element("key").append(item);
      paint(canvas, { ...blank, looks: [look ?? { kind: "ground" }], ...mark && samples[mark] }, 28, false);
    }
  }

  function open(): void {
    replay = replays[chooser.selectedIndex];
    frames = replay.scenes.flatMap(({ waves }, scene) => {
      return waves.map((_, wave) => ({ scene, wave, isLast: wave === waves.length - 1 }));
    });
    document.title = `${replay.title} · gridbfs`;
    element("headline").textContent = replay.headline;
    slider.max = `${frames.length - 1}`;
    showKey();
    goTo(0);
  }

  const actions: [key: string, button: string | undefined, act: () => void][] = [
    [" ", "play", playOrPause],
    ["ArrowLeft", "back", () => goTo(frame - 1)],
    ["ArrowRight", "forward", () => goTo(frame + 1)],
    ["ArrowUp", "previous", () => skipScene(-1)],
    ["ArrowDown", "next", () => skipScene(1)],
    ["Home", undefined, () => goTo(0)],
    ["End", undefined, () => goTo(Infinity)],
  ];
  for (const [, button, act] of actions) if (button) element(button).onclick = act;
  document.onkeydown = (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const action = actions.find(([wanted]) => wanted === key);
    // A list and a focused button keep their own keys.
    const isTaken = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    if (!action || isTaken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    action[2]();
  };
  slider.oninput = () => goTo(Number(slider.value));
  chooser.onchange = open;
  addEventListener("resize", () => show(frame));
  matchMedia("(prefers-color-scheme: dark)").onchange = () => {
    showKey();
    show(frame);
  };
  chooser.append(...replays.map(({ title }) => new Option(title)));
  open();
}
