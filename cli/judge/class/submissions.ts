/** Finds the programs in what a class has handed in, and accounts for every other file and folder. */
import { basename, dirname, join, parse, relative } from "node:path";
import { codeOf } from "../../../solvers/judging/clues.ts";
import type { Call } from "../../../solvers/text/format.ts";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { UsageError } from "../../command.ts";
import { reading, readText } from "../../input.ts";
import { isFolder } from "../../save.ts";
import { isSourceIn, type Language, LANGUAGES } from "../build/languages.ts";
import { compareNames } from "../file_order.ts";

/** What gets one row. */
export interface HandIn {
  readonly name: string;
  /** The source that is run, if there is one, and those that are built with it. */
  readonly path?: string;
  readonly others?: readonly string[];
  readonly notes: readonly Phrase[];
}

export interface Found {
  readonly handIns: readonly HandIn[];
  /** What there is to say of files and folders that no row speaks of. */
  readonly remarks: readonly Phrase[];
}

/** A file, or a folder that is empty or is not looked into. */
interface Leaf {
  readonly path: string;
  readonly language?: Language;
}

const HEADER = /\.(h|hpp|hh)$/i;
const MAIN_NAMES = ["main", "solution"];
const MOST_NAMED = 5;

/** A row for each source. A file that is named outright gets one, whatever it is. */
export function eachSource(path: string): Found {
  reading(path, () => Deno.statSync(path));
  const leaves = leavesAt(path);
  const isRow = (leaf: Leaf): boolean => leaf.language !== undefined || (leaf.path === path && !isFolder(path));
  const paths = leaves.filter(isRow).map(({ path }) => path);
  const [shared] = [...Map.groupBy(paths, (each) => dirname(each))]
    .find(([folder, { length }]) => length > 1 && relative(path, folder) !== "") ?? [];
  return {
    handIns: paths.map((path) => ({ name: path, path, notes: [] })),
    remarks: [
      ...leaves.filter((leaf) => !isRow(leaf)).map(({ path }) => notGraded(path)),
      ...shared ? [gradedAlone(shared)] : [],
    ],
  };
}

/** A row for each thing in a folder. */
export function eachFolder(path: string, call: Call | undefined): Found {
  const paths = reading(path, () => Deno.statSync(path)).isDirectory ? pathsIn(path) : [path];
  return {
    handIns: paths.filter((each) => !isLitter(each)).map((each) => handInAt(each, call)),
    remarks: paths.filter(isLitter).map(notGraded),
  };
}

function handInAt(name: string, call: Call | undefined): HandIn {
  const leaves = leavesAt(name);
  const sources = leaves.filter(({ language }) => language);
  const namesOf = (some: readonly Leaf[]): string => {
    const names = some.map(({ path }) => relative(name, path) || basename(path));
    return [...names.slice(0, MOST_NAMED), ...names.length > MOST_NAMED ? ["…"] : []].join(", ");
  };
  if (sources.length === 0) {
    const isEmpty = leaves[0].path === name && isFolder(name);
    return { name, notes: [isEmpty ? phrase("The folder is empty.", "빈 폴더입니다.") : noSource(namesOf(leaves))] };
  }
  const programs = sources.filter((each) => isProgram(each, sources, call));
  const [main, ...rivals] = likeliest(programs.length > 0 ? programs : sources);
  if (rivals.length > 0) return { name, notes: [manyPrograms(namesOf([main, ...rivals]))] };
  const { grammar } = main.language!;
  // A Java class may have a main of its own, to test it.
  const isPart = (each: Leaf): boolean => !programs.includes(each) || (grammar === "java" && isNamedIn(main, each));
  const others = sources.filter((each) => each !== main && each.language!.grammar === grammar && isPart(each));
  const unused = leaves.filter((each) => each !== main && !others.includes(each) && !HEADER.test(each.path));
  const [judged, left] = [[main], unused].map(namesOf);
  const notes = left
    ? [phrase(`Judged: ${judged}. Not used: ${left}.`, `채점한 파일: ${judged}. 사용하지 않은 파일: ${left}.`)]
    : [];
  return { name, path: main.path, others: others.map(({ path }) => path), notes };
}

/** Of several, one that is called main, or else solution, is the one meant. */
function likeliest(programs: readonly Leaf[]): readonly Leaf[] {
  const named = MAIN_NAMES.map((stem) => programs.filter((each) => stemOf(each).toLowerCase() === stem));
  return named.find(({ length }) => length > 0) ?? programs;
}

/** Whether it is where a program begins. A script is, unless it has a helper's name and another imports it. */
function isProgram(source: Leaf, sources: readonly Leaf[], call: Call | undefined): boolean {
  const { grammar } = source.language!;
  if (call || (grammar !== "python" && grammar !== "javascript")) {
    return new RegExp(`(?<![.\\w])${call?.name ?? "main"}\\s*[(=]`).test(codeIn(source));
  }
  const importing = new RegExp(`\\b(import|from|require)\\b.*\\b${RegExp.escape(stemOf(source))}\\b`);
  return MAIN_NAMES.includes(stemOf(source).toLowerCase()) ||
    !sources.some((other) => other !== source && importing.test(codeIn(other)));
}

function isNamedIn(main: Leaf, other: Leaf): boolean {
  return codeIn(main).split(/[^\p{L}\p{N}_]+/u).includes(stemOf(other)) && stemOf(other) !== "Main";
}

function stemOf({ path }: Leaf): string {
  return parse(path).name;
}

/** A file that cannot be read is reported in its own row, when it is built. */
function codeIn({ path }: Leaf): string {
  try {
    return codeOf(readText(path));
  } catch (error) {
    if (error instanceof UsageError) return "";
    throw error;
  }
}

function notGraded(path: string): Phrase {
  return phrase(`Not graded, since it is no source: ${path}`, `소스 파일이 아니어서 채점하지 않았습니다: ${path}`);
}

function gradedAlone(folder: string): Phrase {
  return phrase(
    `Each source in ${folder} is graded alone. If they are one student's, add --by-folder.`,
    `${folder} 폴더의 소스를 따로따로 채점합니다. 한 학생의 것이라면 --by-folder를 붙이세요.`,
  );
}

function noSource(names: string): Phrase {
  return phrase(
    `No source, only ${names}. Unpack any archive, and end a source's name in .c, .cpp, .py, .java, .js or .ts.`,
    `소스 파일이 없습니다: ${names}. 압축은 풀고, 파일 이름은 .c, .cpp, .py, .java, .js, .ts 중 하나로 끝내세요.`,
  );
}

function manyPrograms(names: string): Phrase {
  return phrase(
    `Several programs: ${names}. Leave one, or call one of them main.`,
    `프로그램이 여러 개입니다: ${names}. 하나만 남기거나 그중 하나의 이름을 main으로 바꾸세요.`,
  );
}

/** What archives, editors and package managers leave. */
function isLitter(path: string): boolean {
  return /^(\.|node_modules$|__MACOSX$|__pycache__$)/.test(basename(path));
}

function leavesAt(path: string): Leaf[] {
  if (!isFolder(path)) return [{ path, language: LANGUAGES.find((each) => isSourceIn(each, path)) }];
  const leaves = pathsIn(path).flatMap((inner) =>
    isLitter(inner) || isLinkToFolder(inner) ? { path: inner } : leavesAt(inner)
  );
  return leaves.length > 0 ? leaves.sort((a, b) => compareNames(a.path, b.path)) : [{ path }];
}

function pathsIn(folder: string): string[] {
  return reading(
    folder,
    () => Array.from(Deno.readDirSync(folder), ({ name }) => join(folder, name)).sort(compareNames),
  );
}

/** One could lead round in a circle. */
function isLinkToFolder(path: string): boolean {
  return Deno.lstatSync(path).isSymlink && isFolder(path);
}
