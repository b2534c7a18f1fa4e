/** A table with its failing rows and columns in front, where a small screen shows them with no scrolling. */
export function failuresFirst<Row extends { cells: unknown[] }>(
  heads: string[],
  rows: Row[],
  fails: (cell: Row['cells'][number]) => boolean,
): { heads: string[]; rows: Row[] } {
  const inFront = <T>(items: T[], isFirst: (item: T) => boolean): T[] => [
    ...items.filter(isFirst),
    ...items.filter((item) => !isFirst(item)),
  ]
  const order = inFront([...heads.keys()], (at) => rows.some(({ cells }) => at in cells && fails(cells[at])))
  return {
    heads: order.map((at) => heads[at]!),
    rows: inFront(rows, ({ cells }) => cells.some(fails)).map((row) => ({
      ...row,
      cells: order.filter((at) => at in row.cells).map((at) => row.cells[at]),
    })),
  }
}
