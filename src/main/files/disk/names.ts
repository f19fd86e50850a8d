const LONGEST_STEM = 40;

/** Only letters and digits are kept, so that no name can leave its folder or upset a file system. */
export const fileStem = (name: string): string =>
  [...name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^-|-$/g, '') || 'team';

/** Names each team's file, such as `Blue-turn-2.pdf`, and numbers the names that would clash. */
export function teamFileNames(ending: string): (team: string) => string {
  const taken = new Set<string>();
  return (team) => {
    let stem = fileStem(team);
    for (let number = 2; taken.has(stem.toLowerCase()); number++) stem = `${fileStem(team)}-${number}`;
    taken.add(stem.toLowerCase());
    return `${stem}-${ending}`;
  };
}
