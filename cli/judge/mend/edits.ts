/** Every edit that is worth trying on a source, the likeliest first. */
import type { Answer } from "../../../solvers/text/answer.ts";
import { findPlaces } from "../syntax/places.ts";
import { type Grammar, STATEMENT, type SyntaxNode } from "../syntax/tree.ts";
import { type Edit, spliced } from "./edit.ts";
import { idiomEdits } from "./idioms.ts";
import { SearchEdits } from "./searching.ts";
import { statementEdits } from "./statements.ts";
import { tokenEdits } from "./tokens.ts";
import { Variables } from "./variables.ts";

const MOST_PLACES = 8;
/** An edit this near a suspected line goes before others that cost so much less. */
const NEAR_LINES = 2;
const HEAD_START = 1.5;

/** `expected` is the answer to a case that it fails. */
export function editsOf(root: SyntaxNode, grammar: Grammar, suspects: readonly number[], expected: Answer): Edit[] {
  const nodes = root.descendants();
  const places = findPlaces(root);
  const variables = new Variables(root, grammar === "python");
  const slips = [...nodes.flatMap((node) => [...tokenEdits(node, variables.isPython)]), ...variables.edits()];
  const all = [
    ...idiomEdits(root, grammar, places, expected),
    ...new SearchEdits(nodes, places, variables).all(),
    ...slips,
    ...repeated(slips),
    ...statementEdits(root, variables),
  ];
  const keyOf = ({ changes }: Edit): string =>
    changes.map(({ node, side, text }) => [node.from, node.to, side, text]).join();
  const isSound = (node: SyntaxNode): boolean =>
    ![node, ...node.around(STATEMENT).slice(0, 1)].some((each) => each.isMisparsed);
  const distinct = [...Map.groupBy(all, keyOf).values()].map(([first]) => first)
    .filter((edit) => edit.changes.every(({ node }) => isSound(node)) && !repeatsATest(edit));
  const ranks = new Map(distinct.map((edit) => [edit, edit.cost - (isNear(edit, suspects) ? HEAD_START : 0)]));
  return distinct.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
}

/** Some lines, and those that make the arrays that they use. */
export function withDeclarations(root: SyntaxNode, lines: readonly number[]): number[] {
  const nodes = root.descendants();
  // By the text, since a line that begins with a macro has no sound tree.
  const texts = root.source.split("\n");
  const arrays = new Set(lines.flatMap((line) => texts[line - 1]?.match(/\w+(?=\s*\[)/g) ?? []));
  function lineOf(name: string): number | undefined {
    const uses = nodes.filter(({ text }) => text === name);
    return (uses.find(({ parent }) => parent!.name === "ArrayDeclarator") ??
      uses.find(({ parent }) => /\bnew\b|\*/.test(parent!.text)) ?? uses.at(0))?.line;
  }
  return [...lines, ...[...arrays].flatMap((name) => lineOf(name) ?? [])];
}

export function isNear({ changes }: Edit, lines: readonly number[]): boolean {
  return changes.some(({ node }) => lines.some((line) => Math.abs(line - node.line) <= NEAR_LINES));
}

/** To make one comparison a copy of its neighbour only switches it off. */
function repeatsATest({ changes }: Edit): boolean {
  return changes.some(({ node }) => {
    const [test, ...outer] = node.around(/^BinaryExpression$/);
    if (test?.children[1].name !== "CompareOp" || outer.length === 0) return false;
    const splices = changes.filter((each) => test.holds(each.node)).map(({ node: { from, to }, text }) => ({
      from,
      to,
      text,
    }));
    const changed = spliced(node.source, splices, test.from, test.to);
    return outer.at(-1)!.descendants().some((other) =>
      other.text === changed && !changes.some((each) => other.holds(each.node))
    );
  });
}

/** The same edit in several places: on one line, in the same expression, or against the same value. */
function* repeated(edits: readonly Edit[]): Generator<Edit> {
  const contexts = [
    (node: SyntaxNode) => node.line,
    (node: SyntaxNode) => node.parent!.text,
    (node: SyntaxNode) => `${node.parent!.name} ${node.parent!.children.at(-1)!.text}`,
  ];
  const likely = edits.filter(({ changes, cost }) => changes.length === 1 && cost < 3);
  for (const contextOf of contexts) {
    const groups = Map.groupBy(likely, ({ changes: [{ node, text }] }) => `${node.text} ${text} ${contextOf(node)}`);
    for (const group of groups.values()) {
      if (group.length > 1 && group.length <= MOST_PLACES) {
        yield {
          ...group[0],
          changes: group.flatMap(({ changes }) => changes),
        };
      }
    }
  }
}
