/** Writes a flat zip. The same files always give the same bytes. */
import { Buffer } from "node:buffer";
import { crc32, deflateRawSync } from "node:zlib";

/** Beyond these, the format needs its 64-bit form. */
const MOST_FILES = 0xffff;
const MOST_BYTES = 0xffff_ffff;
const VERSION = 20;
const DEFLATED = 8;
/** 1 January 1980, the first that it can hold. */
const DATE = 0x21;

/** @throws {RangeError} If it would be too large. */
export function zipOf(files: Iterable<readonly [name: string, text: string]>): Uint8Array {
  const entries: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const [path, text] of files) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const deflated = deflateRawSync(content);
    const [flags, time, extraLength] = [0, 0, 0];
    const shared = Buffer.concat([
      packed(2, VERSION, flags, DEFLATED, time, DATE),
      packed(4, crc32(content), deflated.length, content.length),
      packed(2, name.length, extraLength),
    ]);
    // The zeros are for a comment, a disk and attributes.
    directory.push(
      Buffer.concat([
        packed(4, 0x02014b50),
        packed(2, VERSION),
        shared,
        packed(2, 0, 0, 0),
        packed(4, 0, offset),
        name,
      ]),
    );
    entries.push(Buffer.concat([packed(4, 0x04034b50), shared, name, deflated]));
    offset += entries.at(-1)!.length;
    if (entries.length > MOST_FILES || offset > MOST_BYTES) {
      throw new RangeError(`a zip holds at most ${MOST_FILES.toLocaleString("en")} files and 4 GB`);
    }
  }
  const listing = Buffer.concat(directory);
  const counts = packed(2, 0, 0, entries.length, entries.length);
  return Buffer.concat([
    ...entries,
    listing,
    packed(4, 0x06054b50),
    counts,
    packed(4, listing.length, offset),
    packed(2, 0),
  ]);
}

/** Whole numbers of so many bytes each, with the lowest byte first. */
function packed(size: 2 | 4, ...values: number[]): Uint8Array {
  const bytes = Buffer.alloc(size * values.length);
  for (const [at, value] of values.entries()) bytes.writeUIntLE(value, size * at, size);
  return bytes;
}
