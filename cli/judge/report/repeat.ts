import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { argumentParserUrl } from "../../command.ts";
import { system } from "../system/current.ts";

/** This run's own command line, quoted for the system's shell. */
export function repeatCommand(): string {
  const locate = (url: URL): string =>
    url.protocol === "file:" ? fileURLToPath(url).replace(Deno.cwd() + sep, `.${sep}`) : url.href;
  // A Deno that came from npm is not on PATH.
  const deno = Deno.execPath().includes("node_modules") ? ["npx", "-y", `deno@${Deno.version.deno}`] : ["deno"];
  const isOffline = argumentParserUrl().endsWith("/offline/parse_args.ts");
  const mapping = isOffline ? ["--import-map", locate(new URL("../../../offline/imports.json", import.meta.url))] : [];
  return [...deno, "run", "-A", ...mapping, locate(new URL(Deno.mainModule)), ...Deno.args].map(system.quote).join(" ");
}
