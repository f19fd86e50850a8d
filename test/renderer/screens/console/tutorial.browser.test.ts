import { test } from 'vitest';
import { gridCell, resolveAnyway, saved, typeKeys } from '../../../support/console';
import { press, workshop } from '../../../support/workshop';
import { expectAccessible } from './rig';

const { open } = workshop();

test('doing just what the guide says plays the tutorial to its end', { timeout: 400_000 }, async () => {
  const page = await open('/');
  const { keyboard } = page;
  const guide = page.getByRole('complementary', { name: 'Tutorial' });
  const lesson = (name: string) => guide.getByRole('heading', { name, exact: true }).waitFor();
  const read = async (name: string) => {
    await lesson(name);
    await keyboard.press('Alt+Shift+N');
  };
  const enter = async (line: string) => {
    await keyboard.press('Alt+l');
    await keyboard.insertText(line);
    await keyboard.press('Enter');
  };
  const shout = async () => {
    await keyboard.press('Alt+1');
    await page.getByRole('button', { name: '1 shout' }).waitFor();
    await keyboard.press('Alt+f');
    await page.locator('.desk-question select:focus').waitFor();
  };

  await press(page, 'Start the tutorial');
  await read('You are Control');
  await read('What the teams get');
  await lesson('Type in a card');
  await expectAccessible(page);
  await keyboard.press('Alt+e');
  await typeKeys(page, 'val\t50\t10\t1.1\t3\t\tt1\n');
  await lesson('Or type one line');
  await enter('Valiant T1: burn max, keep');
  await lesson("Red's card");
  await enter('Marauder: scan 3');
  await lesson('Resolve');
  await keyboard.press('Alt+r');

  await read('Who sees whom');
  await page.reload();
  await lesson('Weapons free');
  await keyboard.press('Alt+w');
  await lesson('FIRE LASER!');
  await shout();
  await keyboard.press('Enter');
  await lesson('Nothing is final');
  await keyboard.press('Alt+z');
  await lesson('FIRE LASER!');
  await keyboard.press('Alt+y');
  await read('Nothing is final');
  await enter('Valiant: same');
  await saved(page, 'Card for Valiant');
  await resolveAnyway(page, 2);

  await gridCell(page, 'Valiant', 'battery').click();
  await keyboard.press('Alt+x');
  await page.getByRole('dialog').waitFor();
  await keyboard.press('Escape');
  await read('Why is that so?');
  await enter('Valiant: scan 3, keep');
  await saved(page, 'Card for Valiant');
  await resolveAnyway(page, 3);
  await lesson('One more turn');
  await resolveAnyway(page, 4);

  await lesson('DETONATE!');
  await keyboard.press('Alt+w');
  await page.getByRole('button', { name: 'Weapons free' }).waitFor();
  await shout();
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await lesson('That is the whole job');
  await press(page, 'Finish');
  await page.getByRole('button', { name: 'Show the guide' }).waitFor();
});
