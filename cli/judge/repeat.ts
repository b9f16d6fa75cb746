import { argumentParserUrl } from "../command.ts";

/** This run's own command line, quoted for a POSIX shell. */
export function repeatCommand(): string {
  const locate = (url: URL): string => {
    return url.protocol === "file:" ? decodeURIComponent(url.pathname).replace(`${Deno.cwd()}/`, "./") : url.href;
  };
  // A Deno that came from npm is not on PATH.
  const deno = Deno.execPath().includes("/node_modules/") ? ["npx", "-y", `deno@${Deno.version.deno}`] : ["deno"];
  const isOffline = argumentParserUrl().endsWith("/offline/parse_args.ts");
  const mapping = isOffline ? ["--import-map", locate(new URL("../../offline/imports.json", import.meta.url))] : [];
  return [...deno, "run", "-A", ...mapping, locate(new URL(Deno.mainModule)), ...Deno.args].map(quoteForShell).join(
    " ",
  );
}

function quoteForShell(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
