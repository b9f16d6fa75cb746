/** Finds a source's subscripts, queues and recursion. The four grammars are near enough for one walk. */
import type { Site } from "../../../solvers/judging/seen/trace.ts";
import { around, childrenOf, descendantsOf, type Range, type SyntaxNode } from "./syntax.ts";

/** A site, with the expression that each of its slots logs. */
export interface Place extends Omit<Site, "firstSlot" | "slots"> {
  readonly ranges: readonly Range[];
}

/** `receiver.method(…)`, or `method(…)` with an empty receiver. Both are empty for anything more involved. */
interface Call {
  readonly node: SyntaxNode;
  readonly list: SyntaxNode;
  readonly receiver: string;
  readonly method: string;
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
const POP = /^(pop(_front|_back|left)?|poll(First|Last)?|remove(First)?|shift|dequeue|get)\(\)$/;
const SLOW_POP = /^(pop\(0\)|shift\(\)|remove\(0\)|splice\(0, ?1\)|erase\(\w+\.begin\(\)\))$/;

export function findPlaces(root: SyntaxNode, text: string): Place[] {
  const finder = new PlaceFinder(descendantsOf(root), text);
  return [...finder.subscripts(), ...finder.queues(), ...finder.recursion()].filter(({ ranges }) => ranges.length > 0)
    .map((place) => ({ ...place, ranges: place.ranges.map(({ from, to }) => ({ from, to })) }));
}

class PlaceFinder {
  readonly #calls: Call[];
  readonly #pops: Call[];

  constructor(readonly nodes: readonly SyntaxNode[], readonly text: string) {
    this.#calls = nodes.filter(({ name }) => ARGUMENTS.test(name)).map((list) => {
      const node = list.parent!;
      const [, receiver = "", method = ""] =
        /^(?:(\w+(?:\.\w+)?)\.)?(\w+)\s*$/.exec(text.slice(node.from, list.from)) ?? [];
      return { node, list, receiver, method };
    });
    this.#pops = this.#calls.filter((call) =>
      call.receiver && [POP, SLOW_POP].some((pop) => pop.test(this.#spell(call)))
    );
  }

  subscripts(): Place[] {
    // The `a[i]` of `a[i][j]` is no place of its own.
    const whole = this.nodes.filter((node) =>
      isSubscript(node) && !(isSubscript(node.parent) && node.parent.from === node.from)
    );
    return whole.map((node) => {
      const name = this.#textOf(node).replace(/\s*\[.*/s, "");
      return this.#place(isWritten(node) ? "write" : "read", node, name, indicesOf(node));
    });
  }

  /** A queue is whatever is added to inside the loop that takes from it. */
  *queues(): Generator<Place> {
    const pushes = this.#calls.filter(({ receiver, method }) => receiver && PUSH.test(method));
    const inner = pushes.filter(({ node, receiver }) => this.#isInSearch(node, receiver));
    const queues = new Set(inner.map(({ receiver }) => receiver));
    const receiverOf = ({ node: { from }, receiver }: Call): Range => ({ from, to: from + receiver.length });
    for (const push of pushes.filter(({ receiver }) => queues.has(receiver))) {
      const ranges = [receiverOf(push), ...this.#valuesIn(push.list)];
      yield { ...this.#place("push", push.node, push.receiver, ranges), isInner: inner.includes(push) };
    }
    for (const pop of this.#pops) {
      const slowCall = SLOW_POP.exec(this.#spell(pop))?.[0];
      if (queues.has(pop.receiver) || slowCall) {
        yield { ...this.#place("pop", pop.node, pop.receiver, [receiverOf(pop)]), slowCall };
      }
    }
    for (const node of this.nodes.filter(({ name }) => ASSIGNMENT.test(name))) {
      const [, name = ""] = /^(?:(?:const|let|var)\s+)?(\w+)\s*=[^=]/.exec(this.#textOf(node)) ?? [];
      const made = childrenOf(node).findLast(({ name }) => /(Call|New|Array)Expression/.test(name));
      if (queues.has(name) && made && !this.#isInSearch(node, name)) yield this.#place("reset", node, name, [made]);
    }
  }

  recursion(): Place[] {
    const plain = this.#calls.filter(({ receiver, method }) => method && !receiver);
    const inner = plain.filter(({ node, method }) => this.#functionsAround(node).includes(method));
    return plain.filter(({ method }) => inner.some((each) => each.method === method)).map((call) => ({
      ...this.#place("call", call.node, call.method, this.#valuesIn(call.list)),
      isInner: inner.includes(call),
    }));
  }

  #place(kind: Site["kind"], { from }: Range, name: string, ranges: readonly Range[]): Place {
    return { kind, line: this.text.slice(0, from).split("\n").length, name, ranges };
  }

  /** In the queue's loop, or in a function that only that loop calls. */
  #isInSearch(node: SyntaxNode, queue: string): boolean {
    const [helper] = this.#functionsAround(node);
    const callers = this.#calls.filter(({ receiver, method }) => !receiver && method === helper);
    return this.#isInLoop(node, queue) ||
      (callers.length > 0 && callers.every(({ node }) => this.#isInLoop(node, queue)));
  }

  /** A queue's loop is one that names it in its head, or else the nearest to a pop. */
  #isInLoop(node: SyntaxNode, queue: string): boolean {
    const word = new RegExp(`\\b${RegExp.escape(queue)}\\b`);
    const namesQueue = (loop: SyntaxNode): boolean =>
      word.test(this.text.slice(loop.from, childrenOf(loop).at(-1)!.from));
    const popping = this.#pops.filter(({ receiver }) => receiver === queue).map(({ node }) => around(node, LOOP))
      .flatMap((loops) => loops.some(namesQueue) ? [] : loops.slice(0, 1));
    return around(node, LOOP).some((loop) => namesQueue(loop) || popping.some(({ from }) => from === loop.from));
  }

  /** Their names, from the nearest out. */
  #functionsAround(node: SyntaxNode): (string | undefined)[] {
    const isFunction = (each: SyntaxNode): boolean =>
      each.name !== "VariableDeclaration" || /=>|function/.test(this.#textOf(each));
    return around(node, FUNCTION).filter(isFunction).map((each) =>
      /(\w+)\s*(\(|=\s*(function|\())/.exec(this.#textOf(each))?.[1]
    );
  }

  /** The plain values in some arguments, through any tuples and constructors. */
  #valuesIn(node: SyntaxNode): SyntaxNode[] {
    const isList = ({ name }: SyntaxNode): boolean => ARGUMENTS.test(name) || LIST.test(name);
    const children = childrenOf(node);
    if (children.some(({ name }) => /^(AssignOp|Spread|for|\*)$/.test(name)) && isList(node)) return [];
    if (isList(node)) return children.flatMap((child) => this.#valuesIn(child));
    if (CONSTRUCTOR.test(this.#textOf(node))) return children.filter(isList).flatMap((child) => this.#valuesIn(child));
    return VALUE.test(node.name) ? [node] : [];
  }

  #spell({ method, list }: Call): string {
    return method + this.#textOf(list);
  }

  #textOf({ from, to }: Range): string {
    return this.text.slice(from, to);
  }
}

function isSubscript(node: SyntaxNode | null): node is SyntaxNode {
  return node !== null && SUBSCRIPT.test(node.name) && childrenOf(node)[1]?.name === "[";
}

function indicesOf(node: SyntaxNode): SyntaxNode[] {
  const [array, ...rest] = childrenOf(node);
  return [...isSubscript(array) ? indicesOf(array) : [], ...rest.filter(({ name }) => VALUE.test(name))];
}

/** On the left of an assignment, or under ++ or --. */
function isWritten({ parent, from }: SyntaxNode): boolean {
  return parent!.name === "UpdateExpression" || (ASSIGNMENT.test(parent!.name) && parent!.from === from);
}
