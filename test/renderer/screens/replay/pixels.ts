import type { Page } from 'playwright-core';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Colours that nothing else in the scene comes near. */
export const PAINTS = { green: '#00ff00', magenta: '#ff40ff', cyan: '#00ffff' } as const;
type Paint = keyof typeof PAINTS;

/** The centre of each paint in a PNG, or null where there is none. The page is used only to decode the picture. */
export function spotsIn(page: Page, png: Buffer): Promise<Record<Paint, Spot | null>> {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    const found = { green: [0, 0, 0], magenta: [0, 0, 0], cyan: [0, 0, 0] };
    for (let at = 0; at < data.length; at += 4) {
      const [red = 0, green = 0, blue = 0] = [data[at], data[at + 1], data[at + 2]];
      const bright = Math.max(red, green, blue);
      const channels = [red, green, blue]
        .map((level) => (level > bright * 0.9 ? 'x' : level < bright * 0.5 ? '-' : '?'))
        .join('');
      const paint = bright < 120 ? undefined : ({ '-x-': 'green', 'x-x': 'magenta', '-xx': 'cyan' } as const)[channels];
      if (!paint) continue;
      const [count = 0, x = 0, y = 0] = found[paint];
      found[paint] = [count + 1, x + ((at / 4) % image.width), y + Math.floor(at / 4 / image.width)];
    }
    const [green = null, magenta = null, cyan = null] = Object.values(found).map(([count = 0, x = 0, y = 0]) =>
      count > 20 ? { x: x / count, y: y / count } : null,
    );
    return { green, magenta, cyan };
  }, png.toString('base64'));
}

/** What the WebGL canvas alone shows: a label has its vessel's colour, and would pull the centre aside. */
export async function spotsOnCanvas(page: Page): Promise<Record<Paint, Spot | null>> {
  const style = '.scene-overlay { opacity: 0 }';
  return spotsIn(page, await page.locator('.scene').screenshot({ style }));
}
