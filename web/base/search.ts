/** The first record whose leading value is at least `value`, among sorted records of `size` values each. */
export function lowerBound(records: ArrayLike<number>, value: number, size = 1): number {
  let low = 0;
  let high = records.length / size;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((records[middle * size] ?? value) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
