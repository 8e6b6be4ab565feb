import { at, sigmoid } from "@claims/core";

interface Split {
  column: number;
  cut: number;
  /** Where a row goes when its value is zero. */
  absentIsBelow: boolean;
  below: Tree;
  above: Tree;
}

/** A split, or a leaf's log-odds. */
export type Tree = Split | number;

export interface Forest {
  bias: number;
  trees: Tree[];
}

const NO_EXIT = 2 ** 29;

function depthOf(tree: Tree): number {
  return typeof tree === "number" ? 0 : 1 + Math.max(depthOf(tree.below), depthOf(tree.above));
}

/** The trees' nodes as flat arrays, each node before its branches. A leaf leads to itself, and keeps its log-odds in `cuts`. */
function flatten(trees: readonly Tree[]) {
  const nodes: { column: number; cut: number; next: number[] }[] = [];
  function add(tree: Tree): number {
    const index = nodes.length;
    const next = [index, index, index];
    nodes.push(typeof tree === "number" ? { column: 0, cut: tree, next } : { ...tree, next });
    if (typeof tree === "number") return index;
    const [below, above] = [add(tree.below), add(tree.above)];
    next.splice(0, 3, tree.absentIsBelow ? below : above, below, above);
    return index;
  }
  return {
    roots: trees.map(add),
    columns: Int32Array.from(nodes, ({ column }) => column),
    cuts: Float32Array.from(nodes, ({ cut }) => cut),
    /** Three for each node: where a row goes when its value is absent, below the cut, and above it. */
    branches: Int32Array.from(nodes.flatMap(({ next }) => next)),
  };
}

/**
 * Scores sparse rows. In most trees a sentence has none of the terms that are asked about, and reaches the same leaf as
 * an empty row. So scoring starts from the empty row's total and visits only the trees that the sentence's terms turn.
 */
export function forestScorer({ bias, trees }: Forest, width: number): (row: Float32Array, columns: number[]) => number {
  const { roots, columns, cuts, branches } = flatten(trees);
  // Comparisons as numbers, since the processor cannot predict these branches.
  const next = (node: number, value: number): number =>
    branches[3 * node + +(value > 0) * (1 + +(value >= (cuts[node] as number)))] as number;

  // An exit is a node on the empty row's path: a place where another row may leave it.
  const exits = Array.from({ length: width }, (): number[] => []);
  const treeOf = new Int32Array(columns.length);
  const emptyLeaves = Float64Array.from(roots, (root, tree) => {
    let node = root;
    for (; next(node, 0) !== node; node = next(node, 0)) {
      at(exits, at(columns, node)).push(node);
      treeOf[node] = tree;
    }
    return at(cuts, node);
  });
  const depth = Math.max(...trees.map(depthOf));
  const exitsByColumn = exits.map((nodes) => Int32Array.from(nodes));
  const emptyTotal = emptyLeaves.reduce((total, value) => total + value, bias);
  const [reached, turned] = [new Int32Array(trees.length).fill(NO_EXIT), new Int32Array(trees.length + 1)];

  return (row, present) => {
    let turnedCount = 0;
    for (const column of present) {
      const own = exitsByColumn[column] as Int32Array;
      for (let index = 0; index < own.length; index++) {
        const exit = own[index] as number;
        const tree = treeOf[exit] as number;
        turned[turnedCount] = tree;
        turnedCount += +(reached[tree] === NO_EXIT);
        reached[tree] = Math.min(reached[tree] as number, exit);
      }
    }
    // All trees take each step together: no step then waits for the one before it.
    for (let step = 0; step < depth; step++) {
      for (let index = 0; index < turnedCount; index++) {
        const tree = turned[index] as number;
        const node = reached[tree] as number;
        reached[tree] = next(node, row[columns[node] as number] as number);
      }
    }
    let total = emptyTotal;
    for (let index = 0; index < turnedCount; index++) {
      const tree = turned[index] as number;
      total += (cuts[reached[tree] as number] as number) - (emptyLeaves[tree] as number);
      reached[tree] = NO_EXIT;
    }
    return sigmoid(total);
  };
}
