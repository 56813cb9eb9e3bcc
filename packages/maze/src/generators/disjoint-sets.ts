/** Which of the numbers below a size have been connected to each other. */
export class DisjointSets {
  /** A member's parent, or minus its set's size for a root. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).fill(-1);
  }

  /** The one member that stands for a member's whole set. */
  rootOf(member: number): number {
    let root = member;
    while (this.#parents[root]! >= 0) root = this.#parents[root]!;
    if (root !== member) this.#parents[member] = root;
    return root;
  }

  /** Makes two sets one. False if they were one already. */
  merge(first: number, second: number): boolean {
    const parents = this.#parents;
    const one = this.rootOf(first);
    const other = this.rootOf(second);
    if (one === other) return false;
    const larger = parents[one]! <= parents[other]! ? one : other;
    const smaller = one + other - larger;
    parents[larger]! += parents[smaller]!;
    parents[smaller] = larger;
    return true;
  }
}
