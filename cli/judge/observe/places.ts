/** Finds a source's subscripts, queues and recursion in its syntax tree. The four grammars are near enough for one walk. */
import type { Site } from "../../../solvers/judging/seen/trace.ts";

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

/** A site, with the expression that each of its slots logs. */
export interface Place extends Omit<Site, "firstSlot" | "slots"> {
  readonly ranges: readonly Range[];
}

const SUBSCRIPT = /^(SubscriptExpression|ArrayAccess|MemberExpression)$/;
const ARGUMENTS = /^Arg(ument)?List$/;
const LOOP = /^(While|Do|For|EnhancedFor)Statement$|^ForRangeLoop$/;
const FUNCTION = /^(Function(Definition|Declaration)|MethodDeclaration|VariableDeclaration)$/;
const ASSIGNMENT = /^(Assignment|Update|Postfix)Expression$|^(Assign|Update)Statement$|^VariableDeclaration$/;
const LIST = /^(InitializerList|TupleExpression|ArrayExpression|ArrayInitializer|ParenthesizedExpression)$/;
const CONSTRUCTOR =
  /^(new\b|(\w+::)*(make_\w+|pair|tuple|[A-Z]\w*|\w*(node|point|pos|pii))\b\s*[<({]|\(\s*(struct )?\w+\s*\)\s*\{)/;
/** What may be wrapped in a call without changing its meaning. */
const VALUE =
  /^(Identifier|VariableName|Number|IntegerLiteral|(Binary|Unary|Member|Field|Subscript|Conditional|Ternary|Update|Postfix|Call|Parenthesized|Cast)Expression|ArrayAccess|FieldAccess|MethodInvocation)$/;
const PUSH =
  /^(push(_back|_front|left)?|emplace(_back|_front)?|append(left)?|add(First|Last)?|offer(First|Last)?|put|enqueue|unshift)$/;
const POP = /^(pop(_front|_back|left)?|poll(First|Last)?|remove(First)?|shift|dequeue|get|erase|splice)$/;
const SLOW_POP = /^(pop\(0\)|shift\(\)|remove\(0\)|splice\(0, ?1\)|erase\(\w+\.begin\(\)\))$/;

export function findPlaces(root: SyntaxNode, text: string): Place[] {
  const nodes = descendantsOf(root);
  const textOf = ({ from, to }: Range): string => text.slice(from, to);
  const lineOf = ({ from }: Range): number => text.slice(0, from).split("\n").length;
  const calls = nodes.filter(({ name }) => ARGUMENTS.test(name)).map((list) => {
    const call = list.parent!;
    const [, receiver, method] = /^(?:(\w+(?:\.\w+)?)\.)?(\w+)\s*$/.exec(text.slice(call.from, list.from)) ?? [];
    return { call, list, receiver, method, range: { from: call.from, to: call.from + (receiver?.length ?? 0) } };
  });
  const pops = calls.filter(({ receiver, method, list }) =>
    receiver && POP.test(method) &&
    (!/get|remove|erase/.test(method) || /^\(\)$/.test(textOf(list)) || SLOW_POP.test(method + textOf(list)))
  );

  /** Whether a node is in the loop that takes from a queue: one that asks for it in its head, or else the nearest to a pop. */
  function isInLoop(node: SyntaxNode, queue: string): boolean {
    const word = new RegExp(`\\b${RegExp.escape(queue)}\\b`);
    const asks = (loop: SyntaxNode): boolean => word.test(text.slice(loop.from, childrenOf(loop).at(-1)!.from));
    const taking = pops.filter(({ receiver }) => receiver === queue).map(({ call }) => around(call, LOOP))
      .flatMap((loops) => loops.some(asks) ? [] : loops.slice(0, 1));
    return around(node, LOOP).some((loop) => asks(loop) || taking.some(({ from }) => from === loop.from));
  }

  /** In that loop, or in a function that only it calls. */
  function isInSearch(node: SyntaxNode, queue: string): boolean {
    const [helper] = functionsAround(node);
    const callers = calls.filter(({ receiver, method }) => !receiver && method === helper);
    return isInLoop(node, queue) || (callers.length > 0 && callers.every(({ call }) => isInLoop(call, queue)));
  }

  /** Their names, from the nearest out. */
  function functionsAround(node: SyntaxNode): (string | undefined)[] {
    return around(node, FUNCTION).filter((each) =>
      each.name !== "VariableDeclaration" || /=>|function/.test(textOf(each))
    )
      .map((each) => /(\w+)\s*(\(|=\s*(function|\())/.exec(textOf(each))?.[1]);
  }

  function valuesIn(node: SyntaxNode): SyntaxNode[] {
    const isList = ARGUMENTS.test(node.name) || LIST.test(node.name);
    if (isList) {
      return childrenOf(node).some(({ name }) => /^(AssignOp|Spread|for|\*)$/.test(name))
        ? []
        : childrenOf(node).flatMap(valuesIn);
    }
    if (CONSTRUCTOR.test(textOf(node))) {
      return childrenOf(node).filter(({ name }) => ARGUMENTS.test(name) || LIST.test(name)).flatMap(valuesIn);
    }
    return VALUE.test(node.name) ? [node] : [];
  }

  const pushes = calls.filter(({ receiver, method }) => receiver && PUSH.test(method));
  const queues = new Set(
    pushes.filter(({ call, receiver }) => isInSearch(call, receiver)).map(({ receiver }) => receiver),
  );
  const isRecursion = ({ call, receiver, method }: typeof calls[number]): boolean =>
    !receiver && method !== undefined && functionsAround(call).includes(method);
  const recursive = new Set(calls.filter(isRecursion).map(({ method }) => method));

  const places: Place[] = [
    ...nodes.filter(isWholeSubscript).map((node): Place => ({
      kind: isWritten(node) ? "write" : "read",
      line: lineOf(node),
      name: textOf(node).replace(/\s*\[.*/s, ""),
      ranges: indicesOf(node),
    })),
    ...pushes.filter(({ receiver }) => queues.has(receiver)).map(({ call, list, receiver, range }): Place => ({
      kind: "push",
      line: lineOf(call),
      name: receiver,
      isInner: isInSearch(call, receiver),
      ranges: [range, ...valuesIn(list)],
    })),
    ...pops.filter(({ receiver, method, list }) => queues.has(receiver) || SLOW_POP.test(method + textOf(list))).map((
      { call, list, receiver, method, range },
    ): Place => ({
      kind: "pop",
      line: lineOf(call),
      name: receiver,
      slowCall: SLOW_POP.exec(method + textOf(list))?.[0],
      ranges: [range],
    })),
    ...nodes.filter(({ name }) => ASSIGNMENT.test(name)).flatMap((node): Place[] => {
      const name = /^(?:(?:const|let|var)\s+)?(\w+)\s*=[^=]/.exec(textOf(node))?.[1] ?? "";
      const value = childrenOf(node).findLast(({ name }) => /(Call|New|Array)Expression/.test(name));
      return queues.has(name) && value && !isInSearch(node, name)
        ? [{ kind: "reset", line: lineOf(node), name, ranges: [value] }]
        : [];
    }),
    ...calls.filter(({ receiver, method }) => !receiver && recursive.has(method)).map((each): Place => ({
      kind: "call",
      line: lineOf(each.call),
      name: each.method,
      isInner: isRecursion(each),
      ranges: valuesIn(each.list),
    })),
  ];
  return places.filter(({ ranges }) => ranges.length > 0)
    .map((place) => ({ ...place, ranges: place.ranges.map(({ from, to }) => ({ from, to })) }));
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  // Python alone puts a subscript's brackets in a node of their own.
  return children.filter(({ name }) => !name.endsWith("Comment")).flatMap((child) =>
    child.name === "Subscript" ? childrenOf(child) : child
  );
}

function descendantsOf(node: SyntaxNode): SyntaxNode[] {
  return [node, ...childrenOf(node).flatMap(descendantsOf)];
}

/** The nodes of some kind that hold one, from the nearest out. */
function around({ parent }: SyntaxNode, kind: RegExp): SyntaxNode[] {
  return parent ? [...kind.test(parent.name) ? [parent] : [], ...around(parent, kind)] : [];
}

function isSubscript(node: SyntaxNode | null): node is SyntaxNode {
  return node !== null && SUBSCRIPT.test(node.name) && childrenOf(node)[1]?.name === "[";
}

/** Not the `a[i]` of `a[i][j]`. */
function isWholeSubscript(node: SyntaxNode): boolean {
  return isSubscript(node) && !(isSubscript(node.parent) && node.parent.from === node.from);
}

function indicesOf(node: SyntaxNode): SyntaxNode[] {
  const [array, ...rest] = childrenOf(node);
  return [...isSubscript(array) ? indicesOf(array) : [], ...rest.filter(({ name }) => VALUE.test(name))];
}

function isWritten(node: SyntaxNode): boolean {
  const { parent } = node;
  return ASSIGNMENT.test(parent!.name) &&
    (parent!.to > node.to
      ? /^(AssignOp|UpdateOp|Equals|ArithOp)$/.test(node.nextSibling?.name ?? "") || parent!.from === node.from
      : parent!.name === "UpdateExpression");
}
