/** The language of a report or a picture: the one asked for, or else the system's. */
import { type Locale, LOCALES } from "../solvers/text/phrase.ts";
import { type Arguments, UsageError } from "./command.ts";

export function chooseLocale({ options }: Arguments): Locale {
  const wanted = options.get("locale") ?? (navigator.language.startsWith("ko") ? "ko" : "en");
  const locale = LOCALES.find((each) => each === wanted.toLowerCase().split(/[-_]/)[0]);
  if (!locale) throw new UsageError(`--locale is "${wanted}": use ${LOCALES.join(" or ")}`);
  return locale;
}
