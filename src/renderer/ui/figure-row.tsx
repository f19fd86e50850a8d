import type { ReactNode } from 'react';

/** A row to stand under a `TableHead`. Its `children` are the cells between its title and its figures. */
export function FigureRow(props: { title: ReactNode; figures: readonly ReactNode[]; children?: ReactNode }) {
  return (
    <tr>
      <th scope="row">{props.title}</th>
      {props.children}
      {props.figures.map((figure, index) => (
        <td key={index} className="num">
          {figure}
        </td>
      ))}
    </tr>
  );
}
