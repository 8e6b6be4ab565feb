import { at } from "@claims/core";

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

function branch(split: Split, value: number): Tree {
  return (value === 0 ? split.absentIsBelow : value < split.cut) ? split.below : split.above;
}

function leaf(tree: Tree, row: Float32Array): number {
  let node = tree;
  while (typeof node !== "number") node = branch(node, row[node.column] as number);
  return node;
}

/** The first place where a row leaves the path that an empty row takes through a tree. */
interface Exit {
  tree: number;
  depth: number;
  split: Split;
}

/**
 * Scores sparse rows. In most trees a sentence has none of the terms that are asked about, and reaches the same leaf as
 * an empty row. So scoring starts from the empty row's total and visits only the trees that the sentence's terms turn.
 */
export function forestScorer({ bias, trees }: Forest, width: number): (row: Float32Array, columns: number[]) => number {
  const exitsByColumn = Array.from({ length: width }, (): Exit[] => []);
  const emptyLeaves = Float64Array.from(trees, (root, tree) => {
    let node = root;
    for (let depth = 1; typeof node !== "number"; depth++, node = branch(node, 0)) {
      at(exitsByColumn, node.column).push({ tree, depth, split: node });
    }
    return node;
  });
  const emptyTotal = emptyLeaves.reduce((total, value) => total + value, bias);
  const firstExits = new Array<Exit | undefined>(trees.length).fill(undefined);

  return (row, columns) => {
    const turned: number[] = [];
    for (const column of columns) {
      const value = row[column] as number;
      for (const exit of exitsByColumn[column] as Exit[]) {
        if (value < exit.split.cut === exit.split.absentIsBelow) continue;
        const earlier = firstExits[exit.tree];
        if (!earlier) turned.push(exit.tree);
        if (!earlier || exit.depth < earlier.depth) firstExits[exit.tree] = exit;
      }
    }
    let total = emptyTotal;
    for (const tree of turned) {
      const { split } = firstExits[tree] as Exit;
      total += leaf(split.absentIsBelow ? split.above : split.below, row) - (emptyLeaves[tree] as number);
      firstExits[tree] = undefined;
    }
    return 1 / (1 + Math.exp(-total));
  };
}
