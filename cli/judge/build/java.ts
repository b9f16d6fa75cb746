/** Builds Java, and runs it with the judge's options. */
import { basename, join } from "node:path";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { readBytes } from "../../input.ts";
import type { Ending } from "../run/child.ts";
import type { HostLaunch } from "../run/quick.ts";
import { JAVA_CALLER } from "./callers.ts";
import type { Built, Source } from "./source.ts";
import javaHost from "../hosts/JavaHost.java" with { type: "text" };

const JUDGE_OPTIONS = ["-Xss512m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1"];
/** A JVM that lives for a second gains nothing from its slower compiler. */
const SHORT_LIVED = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/** On Windows, messages would be in the ANSI code page. The first is read up to Java 17, and the second since. */
const IN_UTF_8 = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const JAVAC_OPTIONS = [...[...SHORT_LIVED, ...IN_UTF_8].map((flag) => `-J${flag}`), "-proc:none", "-Xmaxerrs", "1000"];
const JUDGE_HEAP = 1920;
/** Without it, a JVM cannot open a class whose name is not ASCII. */
const ENV = { LC_ALL: "C.UTF-8" };

const HAS_PACKAGE = phrase(
  "Baekjoon allows no package: remove that line before you submit.",
  "백준에서는 package를 쓸 수 없습니다. 제출하기 전에 그 줄을 지우세요.",
);
const IS_NOT_MAIN = phrase("Baekjoon needs the class to be named Main.", "백준에서는 클래스 이름이 Main이어야 합니다.");

export async function buildJava(source: Source): Promise<Built> {
  const name = publicClass(source.text) ?? "Main";
  // As text, since javac refuses a byte order mark, and a comment in another encoding.
  const file = source.copyAs(`${name}.java`, source.text);
  const caller = source.caller ? [source.write(`${JAVA_CALLER}.java`, source.caller.companion!)] : [];
  const others = source.others.map((path, at) =>
    source.write(`others/${at}/${basename(path)}`, new TextDecoder().decode(readBytes(path)))
  );
  const files = [file, ...caller, ...others, source.write("gridbfs/JavaHost.java", javaHost)];
  const compile = (flags: readonly string[]): Promise<Ending> =>
    source.runTool([["javac", ...JAVAC_OPTIONS, ...flags, "-encoding", "UTF-8", "-d", ".", ...files]], ENV);
  const asOnJudge = source.caller || source.options.isTrial ? undefined : await compile(["--release", "11"]);
  const ending = asOnJudge?.code === 0 ? asOnJudge : await compile([]);
  if (ending.code !== 0) return source.failure(ending);
  const [newerLine] = asOnJudge?.code ? source.linesIn(asOnJudge.stderr) : [];

  const classes = mainClasses(source.folder).filter((each) => !each.startsWith("gridbfs."));
  const wanted = source.caller ? JAVA_CALLER : name;
  const main = classes.find((each) => each.split(".").at(-1) === wanted) ?? classes[0] ?? name;
  const heap = ["-Xms1024m", `-Xmx${Math.max(JUDGE_HEAP, Math.ceil(source.limits.megabytes))}m`];
  const command = ["java", ...heap, ...JUDGE_OPTIONS, ...IN_UTF_8, "-XX:-UsePerfData", "-cp", source.folder, main];
  const host: HostLaunch = (files) => ({
    command: [
      "java",
      heap[1],
      ...JUDGE_OPTIONS,
      ...SHORT_LIVED,
      "-cp",
      source.folder,
      "gridbfs.JavaHost",
      files,
      source.folder,
      main,
    ],
    env: ENV,
  });
  const warnings = source.caller ? [] : [
    ...main.includes(".") ? [HAS_PACKAGE] : [],
    ...main.split(".").at(-1) === "Main" ? [] : [IS_NOT_MAIN],
    ...newerLine ? [needsNewerJava(newerLine)] : [],
  ];
  return { program: { command, isIsolated: true, env: ENV, source, host }, warnings };
}

function needsNewerJava(line: number): Phrase {
  return phrase(
    `Line ${line} does not build as Java 11, which is Baekjoon's default. Rewrite it, or submit it as a later Java.`,
    `${line}번 줄은 백준의 기본값인 Java 11에서 컴파일되지 않습니다. 고쳐 쓰거나 더 높은 버전의 Java로 제출하세요.`,
  );
}

function publicClass(text: string): string | undefined {
  // Less comments and literals, and then less everything in braces, only the top level remains.
  let topLevel = text.replace(/\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs, " ");
  while (topLevel !== (topLevel = topLevel.replace(/\{[^{}]*\}/g, ";")));
  return /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(topLevel)?.[1];
}

/** The full names of the compiled classes that have the signature of `main`. */
function mainClasses(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return mainClasses(join(folder, name)).map((inner) => `${name}.${inner}`);
    const hasMain = name.endsWith(".class") &&
      Deno.readTextFileSync(join(folder, name)).includes("([Ljava/lang/String;)V");
    return hasMain ? [name.slice(0, -".class".length)] : [];
  });
}
