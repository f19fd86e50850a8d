import { fromTo } from '../../src/shared/base/core/lists';

/** A scenario whose ships all lie within 25k of one another, so that each team sees every one. */
export function crowdScenario(teams: number, ships: number): string {
  const ship = (number: number) => {
    const at = `${(number % 17) + 1}k ${(number * 7) % 360} ${((number * 13) % 120) - 60}`;
    return `    - name: S${number}\n      design: Hull\n      at: ${at}`;
  };
  const team = (index: number) => [
    `- name: T${index}\n  vessels:`,
    ...fromTo(1, ships).map((at) => ship(index * ships + at)),
  ];
  const head = ['name: Crowd', 'designs:\n  Hull: { parts: [command module, engine, reactor] }', 'teams:'];
  return [...head, ...fromTo(0, teams - 1).flatMap(team), ''].join('\n');
}
