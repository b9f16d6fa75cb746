/** Walking a syntax tree. */

/** As much of Lezer's node as is used. */
export interface SyntaxNode {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly parent: SyntaxNode | null;
  readonly firstChild: SyntaxNode | null;
  readonly nextSibling: SyntaxNode | null;
}

export type Range = Pick<SyntaxNode, "from" | "to">;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  // Python alone puts a subscript's brackets in a node of their own.
  return children.filter(({ name }) => !name.endsWith("Comment")).flatMap((child) =>
    child.name === "Subscript" ? childrenOf(child) : child
  );
}

export function descendantsOf(node: SyntaxNode): SyntaxNode[] {
  return [node, ...childrenOf(node).flatMap(descendantsOf)];
}

/** The nodes of some kind that hold one, from the nearest out. */
export function around({ parent }: SyntaxNode, kind: RegExp): SyntaxNode[] {
  return parent ? [...kind.test(parent.name) ? [parent] : [], ...around(parent, kind)] : [];
}
