/** Columns of `words` come first, then columns of `figures`, which are aligned right. An empty title heads nothing. */
export function TableHead({ words, figures = [] }: { words: readonly string[]; figures?: readonly string[] }) {
  const cell = (className?: string) => (title: string, index: number) =>
    title ? (
      <th key={index} className={className}>
        {title}
      </th>
    ) : (
      <td key={index} />
    );
  return (
    <thead>
      <tr>
        {words.map(cell())}
        {figures.map(cell('num'))}
      </tr>
    </thead>
  );
}
