import type { Branch, Tree } from "./policy.js";

type Leaf = { id: string };
export type Group<L> = { need: number; of: Tree<L>[] };

export const isLeaf = <L extends Leaf>(tree: Tree<L>): tree is L => "id" in tree;

/** `all` and `any` are both "at least so many of". */
export function groupOf<L>(tree: Branch<L>): Group<L> {
  if ("all" in tree) return { need: tree.all.length, of: tree.all };
  return "any" in tree ? { need: 1, of: tree.any } : { need: tree.at_least, of: tree.of };
}

export function leaves<L extends Leaf>(tree: Tree<L>): L[] {
  return isLeaf(tree) ? [tree] : groupOf<L>(tree).of.flatMap((child) => leaves(child));
}

export function depthOf<L extends Leaf>(tree: Tree<L>): number {
  return isLeaf(tree) ? 0 : 1 + Math.max(...groupOf<L>(tree).of.map((child) => depthOf(child)));
}

export function mapLeaves<A extends Leaf, B>(tree: Tree<A>, change: (leaf: A) => B): Tree<B> {
  if (isLeaf(tree)) return change(tree);
  const { need, of } = groupOf<A>(tree);
  return { at_least: need, of: of.map((child) => mapLeaves(child, change)) };
}
