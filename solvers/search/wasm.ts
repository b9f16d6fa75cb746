/** As much of WebAssembly's binary format as one function needs. An expression is its bytes. */

export type Code = readonly number[];

const I32 = 0x7f;
const V128 = 0x7b;

const scalar = (opcode: number) => (...operands: Code[]): Code => [...operands.flat(), opcode];
const vector = (opcode: number) => (...operands: Code[]): Code => [...operands.flat(), 0xfd, ...unsigned(opcode)];

export const local = {
  get: (index: number): Code => [0x20, ...unsigned(index)],
  set: (index: number, value: Code): Code => [...value, 0x21, ...unsigned(index)],
};

export function doWhile(statements: Code[], condition: Code): Code {
  return [0x03, 0x40, ...statements.flat(), ...condition, 0x0d, 0, 0x0b];
}

export const i32 = {
  /** From 0 to 63. */
  small: (value: number): Code => [0x41, value],
  load: (address: Code): Code => [...address, 0x28, 0, 0],
  store: (address: Code, value: Code): Code => [...address, ...value, 0x36, 0, 0],
  ne: scalar(0x47),
  popcnt: scalar(0x69),
  add: scalar(0x6a),
  or: scalar(0x72),
  shl: scalar(0x74),
};

/** Sixteen bytes at once. An address need not be aligned, and `offset` is added to it. */
export const i8x16 = {
  load: (address: Code, offset: number): Code => [...vector(0x00)(address), 0, ...unsigned(offset)],
  store: (
    address: Code,
    offset: number,
    value: Code,
  ): Code => [...vector(0x0b)(address, value), 0, ...unsigned(offset)],
  splat: vector(0x0f),
  ne: vector(0x24),
  /** The top bit of each byte, as an i32. */
  bitmask: vector(0x64),
  add: vector(0x6e),
  /** These two take bytes as unsigned, and the difference stops at 0. */
  subSaturating: vector(0x73),
  max: vector(0x79),
};

export interface Routine {
  /** Its locals are so many i32 parameters, then so many i32s, and then so many vectors. It returns nothing. */
  readonly parameters: number;
  readonly scalars: number;
  readonly vectors: number;
  readonly body: Code;
}

/** A module that imports `host.memory`, and exports the routine as `run`. */
export function assemble({ parameters, scalars, vectors, body }: Routine): Uint8Array<ArrayBuffer> {
  const type = [0x60, ...sized(new Array(parameters).fill(I32)), ...sized([])];
  const locals = list([...unsigned(scalars), I32], [...unsigned(vectors), V128]);
  const sections = {
    type: [1, ...sized(list(type))],
    import: [2, ...sized(list([...sized(bytesOf("host")), ...sized(bytesOf("memory")), 2, 0, 0]))],
    function: [3, ...sized(list([0]))],
    export: [7, ...sized(list([...sized(bytesOf("run")), 0, 0]))],
    code: [10, ...sized(list(sized([...locals, ...body, 0x0b])))],
  };
  return Uint8Array.from([...bytesOf("\0asm"), 1, 0, 0, 0, ...Object.values(sections).flat()]);
}

/** LEB128: seven bits a byte, the lowest first, with the top bit set on all but the last. */
function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >> 7)];
}

function sized(bytes: Code): Code {
  return [...unsigned(bytes.length), ...bytes];
}

function list(...items: Code[]): Code {
  return [...unsigned(items.length), ...items.flat()];
}

function bytesOf(text: string): Code {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}
