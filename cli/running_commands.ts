/** What the commands that run programs take. It stands apart from their code, so that --help needs no permission. */
import { MEND_SECONDS } from "../judge/limits.ts";
import { DEFAULT_RUNS, DEFAULT_SEED } from "../solvers/judging/suite.ts";
import { phrase, prose, verbatim } from "../solvers/text/phrase.ts";
import type { Command, Flags } from "./command.ts";
import { OUTPUT_FLAG } from "./printing.ts";
import { SOLUTION_FLAG } from "./problem.ts";
import { loadRunning, RUN_PERMISSIONS } from "./running.ts";

const SHARED_FLAGS: Flags = {
  "language NAME": phrase(
    "c, c++14, c++17, c++20, c++23, python, pypy, java, javascript or typescript (default: by the file's extension)",
    "c, c++14, c++17, c++20, c++23, python, pypy, java, javascript, typescript 중 하나 (기본값: 확장자에 따라)",
  ),
  "time-limit SECONDS": phrase(
    "For each case (default: the site's, for the language)",
    "시간 제한 (기본값: 사이트의 언어별 제한)",
  ),
  "memory-limit MB": phrase("The same for memory", "메모리 제한 (기본값: 사이트의 언어별 제한)"),
  "runs N": phrase(`How many random cases (default: ${DEFAULT_RUNS})`, `무작위 케이스의 수 (기본값: ${DEFAULT_RUNS})`),
  "seed S": phrase(`Which random cases (default: ${DEFAULT_SEED})`, `무작위 케이스의 시드 (기본값: ${DEFAULT_SEED})`),
  "no-sandbox": phrase(
    "Run sources with your own rights. Only for code that you would run yourself",
    "소스를 격리하지 않고 내 권한으로 실행합니다. 믿을 수 있는 코드에만 쓰세요",
  ),
  "cases PATH": phrase(
    "Run your own cases instead: a folder of .in files with their .out or .ans, or one file of cases",
    "내 케이스로 채점합니다: .in 파일과 .out 또는 .ans 파일이 든 폴더, 또는 케이스를 모은 파일 하나",
  ),
};

export const judge: Command = {
  summary: phrase(
    "Test your program, and find its bug and a small failing case.",
    "내 코드를 채점하고, 틀린 곳과 작은 반례를 찾습니다.",
  ),
  usage: ["judge <problem> SOURCE [options]", "judge <problem> [options] -- COMMAND [ARG…]"],
  notes: prose(
    `SOURCE is C, C++, Python, Java, JavaScript or TypeScript. It runs in the system's sandbox, or where there is none
    with your own rights, and a line then says so. A COMMAND always runs with your own rights.`,
    `SOURCE는 C, C++, Python, Java, JavaScript, TypeScript 파일이며 시스템의 샌드박스 안에서 실행됩니다. 샌드박스가 없으면
    그렇다고 알린 뒤 내 권한으로 실행합니다. COMMAND는 언제나 내 권한으로 실행됩니다.`,
  ),
  flags: {
    ...SHARED_FLAGS,
    "save FILE": phrase(
      "Write the failing input to FILE, which must be new, empty, or a case of this problem",
      "반례를 FILE에 씁니다. 새 파일, 빈 파일, 이 문제의 케이스가 든 파일에만 씁니다",
    ),
    "html FILE": phrase(
      "Write the whole report as a page to FILE, which must be new, empty, or such a page",
      "보고서 전체를 페이지로 FILE에 씁니다. 새 파일, 빈 파일, 같은 종류의 페이지에만 씁니다",
    ),
    "line-seconds S": phrase(
      "Try small edits for so long, to find the line (default: 3 or 4; 0 for none)",
      "틀린 줄을 찾으려고 조금씩 고쳐 보는 시간 (기본값: 3~4초, 0이면 하지 않음)",
    ),
    mend: phrase(
      "Look for a small edit that makes SOURCE pass, and show it. The file is never changed",
      "SOURCE가 통과하도록 조금 고치는 방법을 찾아 보여 줍니다. 파일은 바꾸지 않습니다",
    ),
    "mend-seconds S": phrase(
      `Give that up after so long (default: ${MEND_SECONDS})`,
      `고치는 방법을 찾는 시간 (기본값: ${MEND_SECONDS}초)`,
    ),
    watch: phrase("Judge again each time that SOURCE is saved", "SOURCE를 저장할 때마다 다시 채점합니다"),
    json: phrase("Print the result as one JSON object", "결과를 JSON 객체 하나로 출력합니다"),
  },
  examples: ["judge monkey main.cpp --watch", "judge shark shark.py --language pypy --locale ko"],
  permissions: verbatim(`${RUN_PERMISSIONS}.`),
  exitCodes: phrase(
    "0 for AC, 1 for WA, TLE, MLE, RE, OLE or CE, 2 for bad usage.",
    "AC는 0, WA, TLE, MLE, RE, OLE, CE는 1, 사용법이 틀리면 2.",
  ),
  run: async (given) => (await loadRunning<typeof import("./judge.ts")>("./judge.ts")).run(given),
};

export const grade: Command = {
  summary: phrase("Mark a whole class's programs, and print a table.", "여러 학생의 코드를 채점해 표로 보여 줍니다."),
  usage: ["grade <problem> FOLDER|ZIP|SOURCE… [options]"],
  notes: prose(
    `A FOLDER or a ZIP is searched for sources, and so are the folders and zips within it. A download from Canvas or
    Moodle gives a row for each student. --language applies to the files of that language alone. Every program runs in
    the system's sandbox, and without one nothing is graded.`,
    `FOLDER나 ZIP, 그 안의 폴더와 zip에서 소스를 찾습니다. Canvas나 Moodle에서 내려받은 파일은 학생마다 한 줄이 됩니다.
    --language는 그 언어의 파일에만 적용됩니다. 모든 코드는 시스템의 샌드박스 안에서 실행되며, 샌드박스가 없으면 채점하지
    않습니다.`,
  ),
  flags: {
    ...SHARED_FLAGS,
    "by-folder": phrase(
      "One row for each student's folder within FOLDER, whose files are built together",
      "FOLDER 안의 학생별 폴더마다 한 줄씩, 파일을 함께 컴파일해 채점합니다",
    ),
    "reports DIR": phrase(
      "Write each student's report. Without --locale, it is in Korean if their name or source has any",
      "학생마다 보고서를 씁니다. --locale이 없으면 이름이나 소스에 한글이 있을 때 한국어로 씁니다",
    ),
    csv: phrase("Print CSV, for a spreadsheet", "스프레드시트용 CSV를 출력합니다"),
    json: phrase("Print one JSON object for each submission", "제출물마다 JSON 객체 하나를 출력합니다"),
    ...OUTPUT_FLAG,
  },
  examples: ["grade monkey class --by-folder", "grade monkey submissions.zip --seed 4711 --csv --output marks.csv"],
  permissions: verbatim(`${RUN_PERMISSIONS}.`),
  exitCodes: phrase(
    "0 once all are graded, whatever their verdicts, 2 for bad usage or no sandbox.",
    "판정과 상관없이 모두 채점하면 0, 사용법이 틀리거나 샌드박스가 없으면 2.",
  ),
  run: async (given) => (await loadRunning<typeof import("./grade.ts")>("./grade.ts")).run(given),
};

export const create: Command = {
  summary: phrase(
    "Make any grid problem from its samples and a right program.",
    "예제와 정답 코드로 어떤 격자 문제든 만듭니다.",
  ),
  usage: ["new FILE.json --solution SOURCE SAMPLE.in… [options]"],
  notes: prose(
    `An .out beside a sample is its answer. For a function, a sample is the examples as LeetCode or Programmers shows
    them. Every input that it makes keeps to all that the samples keep to, so give them all, and the statement's limits.`,
    `예제 옆의 .out 파일은 그 예제의 정답입니다. 함수 문제에서는 LeetCode나 프로그래머스의 예제를 그대로 저장해 주세요. 모든
    예제가 지키는 조건을 지키는 입력만 만들므로, 예제는 모두 주고 문제의 제한도 알려 주세요.`,
  ),
  flags: {
    "solution SOURCE…": phrase(
      "A right program. With several, an input on which they differ is left out",
      "정답 코드. 여러 개를 주면 답이 서로 다른 입력은 뺍니다",
    ),
    "sides A..B": phrase(
      "The limits of the grid's sides (default: the samples')",
      "격자 한 변의 범위 (기본값: 예제의 범위)",
    ),
    "limit NAME=A..B…": phrase(
      "The limits of one number, by the name that new prints, or of values or cases",
      "수 하나의 범위. NAME은 new가 출력하는 이름이나 values(칸의 값), cases(케이스의 수)",
    ),
    "header WORDS": phrase(
      'What each number is: rows, columns, side, layers, count or a name, as in "K columns rows"',
      '각 수의 뜻. rows, columns, side, layers, count나 이름을 "K,columns,rows"처럼 씁니다',
    ),
    "function NAME": phrase(
      "The function that the site calls, if that cannot be told",
      "사이트가 호출하는 함수의 이름",
    ),
    "generator SOURCE": phrase(
      "For any other format: a program that reads a seed and a size from 1 to 100, and prints an input",
      "그 밖의 형식용. 시드와 크기(1~100)를 읽고 입력 하나를 출력하는 코드",
    ),
    "statement FILE": phrase("The problem's words, as plain text", "문제 설명을 담은 텍스트 파일"),
    "time-limit SECONDS": phrase("For C and C++ (default: 2)", "C와 C++의 시간 제한 (기본값: 2)"),
    "memory-limit MB": phrase("The same for memory (default: 256)", "메모리 제한 (기본값: 256)"),
    force: phrase("Replace a problem file that is there", "이미 있는 문제 파일을 덮어씁니다"),
    ...SOLUTION_FLAG,
  },
  examples: [
    "new rooms.json --solution right.py --sides 1..1000 1.in 2.in",
    'new p.json --solution a.cpp --header "K columns rows" 1.in',
    "new p.json --solution a.cpp --solution b.py --limit K=0..30 1.in",
  ],
  permissions: verbatim(`${RUN_PERMISSIONS}.`),
  run: async (given) => (await loadRunning<typeof import("./new.ts")>("./new.ts")).run(given),
};
