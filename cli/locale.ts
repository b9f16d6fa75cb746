/** The language of everything that a run says: the one asked for, or else the system's. */
import { type Locale, LOCALES, type Phrase } from "../solvers/text/phrase.ts";
import { UsageError } from "./command.ts";

let asked: Locale | undefined;

/** Returns the other arguments. It comes before they are read, so that their faults are in that language too. */
export function takeLocale(args: readonly string[]): readonly string[] {
  const at = args.findIndex((word) => /^--(locale(=|$)|$)/.test(word));
  if (at < 0 || args[at] === "--") return args;
  const isJoined = args[at].includes("=");
  const wanted = isJoined ? args[at].slice("--locale=".length) : args[at + 1] ?? "";
  asked = LOCALES.find((each) => each === wanted.toLowerCase().split(/[-_]/)[0]);
  if (!asked) {
    throw new UsageError(`--locale is "${wanted}": use en or ko`, `--locale 값 "${wanted}": en이나 ko를 쓰세요`);
  }
  return takeLocale(args.toSpliced(at, isJoined ? 1 : 2));
}

export function askedLocale(): Locale | undefined {
  return asked;
}

export function currentLocale(): Locale {
  return asked ?? (navigator.language.startsWith("ko") ? "ko" : "en");
}

export function say(text: Phrase): string {
  return text[currentLocale()];
}
