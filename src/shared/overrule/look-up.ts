import type { Vessel } from '../vessels/vessel';

/** A vessel's parts by name, with like ones numbered: `engine #1`, `engine #2`, `laser`. */
export function partLabels({ parts }: Pick<Vessel, 'parts'>): string[] {
  return parts.map(({ part }, index) => {
    const like = parts.flatMap((other, at) => (other.part === part ? [at] : []));
    return like.length > 1 ? `${part} #${like.indexOf(index) + 1}` : part;
  });
}
