/** A source's syntax tree, and changes to its text. The four grammars are near enough for one walk. */
import type { Runner } from "../run/runner.ts";

export type Grammar = "c" | "cpp" | "java" | "python" | "javascript";

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A node as the parser prints it, under Lezer's name for it. */
export type Parsed = [name: string, from: number, to: number, ...children: Parsed[]];

/** The first use downloads the parsers. */
const PARSE_SECONDS = 20;

export class SyntaxNode implements Range {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly children: readonly SyntaxNode[];

  /** Undefined where the parsers cannot be had. */
  static async parse(runner: Runner, grammar: Grammar, source: string): Promise<SyntaxNode | undefined> {
    const options = ["--quiet", "--no-config", "--no-lock", "--allow-env=LOG"];
    const { code, stoppedFor, stdout } = await runner.run({
      command: [Deno.execPath(), "run", ...options, import.meta.resolve("./parse.ts"), grammar],
      env: { DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
    }, { input: source, seconds: PARSE_SECONDS });
    return code === 0 && !stoppedFor ? new SyntaxNode(JSON.parse(stdout), source) : undefined;
  }

  constructor([name, from, to, ...children]: Parsed, readonly source: string, readonly parent?: SyntaxNode) {
    this.name = name;
    this.from = from;
    this.to = to;
    // Python alone puts a subscript's brackets in a node of their own.
    this.children = children.filter(([name]) => !name.endsWith("Comment"))
      .flatMap((child) => child[0] === "Subscript" ? child.slice(3) as Parsed[] : [child])
      .map((child) => new SyntaxNode(child, source, this));
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  get line(): number {
    return this.source.slice(0, this.from).split("\n").length;
  }

  /** Itself and all beneath it, in the source's order. */
  descendants(): SyntaxNode[] {
    return [this, ...this.children.flatMap((child) => child.descendants())];
  }

  /** The nodes of some kind that hold it, from the nearest out. */
  around(kind: RegExp): SyntaxNode[] {
    const { parent } = this;
    return parent ? [...kind.test(parent.name) ? [parent] : [], ...parent.around(kind)] : [];
  }
}

export const LOOP = /^(While|Do|For|EnhancedFor)Statement$|^ForRangeLoop$/;
export const ARGUMENTS = /^Arg(ument)?List$/;
export const ASSIGNMENT = /^(Assignment|Update|Postfix)Expression$|^(Assign|Update)Statement$|^VariableDeclaration$/;

export function isSubscript(node: SyntaxNode | undefined): node is SyntaxNode {
  return /^(SubscriptExpression|ArrayAccess|MemberExpression)$/.test(node?.name ?? "") &&
    node!.children[1]?.name === "[";
}

/** What an `if` or an `elif` tests, if the node is that word. */
export function conditionAfter(keyword: SyntaxNode): SyntaxNode | undefined {
  if (keyword.parent?.name !== "IfStatement" || !/^(el)?if$/.test(keyword.name)) return undefined;
  const { children } = keyword.parent;
  const next = children[children.indexOf(keyword) + 1];
  const inner = /^(ConditionClause|ParenthesizedExpression)$/.test(next.name) ? next.children.slice(1, -1) : [next];
  return inner.length === 1 && inner[0].name !== "Declaration" ? inner[0] : undefined;
}
