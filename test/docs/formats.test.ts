import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { figureText, LIMITS, megabytes } from '../../src/shared/base/text/limits';
import { previewOrders } from '../../src/shared/control/orders/preview';
import { readOrders } from '../../src/shared/formats/orders/read-text';
import { readScenario } from '../../src/shared/formats/scenario/read';
import { readDesigns } from '../../src/shared/formats/scenario/read-designs';
import { HOUSE_RULES } from '../../src/shared/model/rules/rules';
import { SETTINGS, settingValue } from '../../src/shared/model/rules/settings';
import { must } from '../support/games';
import { BLUE, GAME } from '../support/readers';

const page = (name: string) =>
  readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8').replace(/ +\|/g, ' |');

const examples = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text = '']) => text);

test('its scenario and its catalogue are read', () => {
  const [scenario = '', catalogue = ''] = examples('scripts/scenarios', 'yaml');
  expect(must(readScenario(scenario)).teams).toHaveLength(2);
  expect(must(readDesigns(catalogue)).rules.parts.at(-1)).toMatchObject({ name: 'ion drive', thrust: 15 });
});

test('its files of orders can be played', () => {
  const files = [...examples('players/orders', 'text'), ...examples('referees/spreadsheets', 'csv')];
  expect(files.map((text) => must(previewOrders(GAME, text, 'Blue')).orders.length)).toEqual([5, 4]);
});

test('every order in its tables is read', () => {
  const tables = page('players/orders').replace(/.*## The card(.*)## Spellings.*/s, '$1');
  const forms = [...tables.matchAll(/^\| `(.*?)` \|/gm)].flatMap(([, cell = '']) => cell.split('`, `'));
  expect(forms.length).toBeGreaterThan(30);
  for (const form of forms) expect(must(readOrders(`Valiant: ${form}`, BLUE)).orders, form).toHaveLength(1);
});

test('it gives each House setting with its default', () => {
  for (const setting of SETTINGS) {
    expect(page('scripts/scenarios')).toContain(
      `| \`${setting.path.join('.')}\` | ${settingValue(HOUSE_RULES, setting)} |`,
    );
  }
});

test('it states the figure of each limit', () => {
  for (const [name, limit] of Object.entries(LIMITS)) {
    expect(page('scripts/limits'), name).toContain(
      ` ${name.endsWith('Bytes') ? megabytes(limit) : figureText(limit)} |`,
    );
  }
});
