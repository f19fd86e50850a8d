import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Viewport } from '../../../src/renderer/scene/camera/viewport';
import { ANGLES, FIRST_POSE, framing } from '../../../src/renderer/scene/camera/pose';
import { placeLabels, type Label } from '../../../src/renderer/scene/drawing/labels';
import { present } from '../../../src/shared/base/core/result';
import { distance, scale, type Vec } from '../../../src/shared/base/space/vector';

const SEEDED = { seed: 5, numRuns: 60 };
const whole = (min: number, max: number) => fc.integer({ min, max });
const place = fc.tuple(whole(-100, 100), whole(-100, 100), whole(-100, 100));
const angle = fc.record({ bearing: whole(0, 359), tilt: whole(-90, 90), flat: fc.constantFrom(0, 1) });

test('from the top, north is up and east is right, to one scale whatever the height', () => {
  const viewport = new Viewport({ ...FIRST_POSE, ...ANGLES.top, span: 100 }, 800, 400);
  expect(viewport.project([50, 25, 0])).toEqual({ x: expect.closeTo(500), y: expect.closeTo(150) });
  expect(viewport.project([50, 25, 60])).toEqual({ x: expect.closeTo(500, 0), y: expect.closeTo(150, 0) });
});

test('fitting shows every point from any angle, from 1k to 10,000k', () => {
  fc.assert(
    fc.property(
      fc.array(place, { minLength: 1 }),
      fc.constantFrom(0.01, 1, 100),
      angle,
      whole(300, 1900),
      (places, size, from, width) => {
        const points = places.map((point) => scale(point, size));
        const viewport = new Viewport(framing(points, { ...FIRST_POSE, ...from }, width / 600), width, 600);
        for (const point of points) {
          expect(viewport.shows(present(viewport.project(point), 'point in front'))).toBe(true);
        }
      },
    ),
    SEEDED,
  );
});

test('the position under a marker’s pixel, on its own level, is the marker’s', () => {
  fc.assert(
    fc.property(place, (point: Vec) => {
      const viewport = new Viewport({ ...FIRST_POSE, span: 200 }, 900, 600);
      const under = viewport.positionUnder(present(viewport.project(point), 'pixel'), point, [0, 0, 1]);
      expect(distance(present(under, 'position'), point)).toBeLessThan(1e-6);
    }),
    SEEDED,
  );
});

const FRAME = { width: 600, height: 400 };
const widthOf = (text: string): number => text.length * 0.6;
const label = (text: string, x: number, y: number, rank: number): Label => ({
  key: text,
  text,
  at: { x, y },
  clearance: 12,
  colour: 'red',
  size: 13,
  rank,
});

test('however crowded the plot, labels stay in the picture and never overlap', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(whole(0, 120), whole(0, 120), whole(1, 7)), { minLength: 20, maxLength: 120 }),
      (spots) => {
        const placed = placeLabels(
          spots.map(([x, y, rank], index) => label(`Vessel ${index}`, x, y, rank)),
          FRAME,
          widthOf,
        );
        const clashes = placed.filter((a) =>
          placed.some(
            (b) =>
              a !== b &&
              Math.abs(2 * (a.left - b.left) + a.width - b.width) < a.width + b.width - 1e-6 &&
              Math.abs(a.top - b.top) < a.height - 1e-6,
          ),
        );
        expect(placed.length).toBeGreaterThan(0);
        expect(clashes).toEqual([]);
        expect(placed.filter(({ left, top }) => left < 0 || top < 0)).toEqual([]);
      },
    ),
    SEEDED,
  );
});

test('a salvo on one spot shares a label, and its ship keeps its own', () => {
  const salvo = ['T1', 'T2', 'T3'].map((name) => ({ ...label(name, 300, 200, 3), stacks: true }));
  const placed = placeLabels([...salvo, label('Valiant', 300, 200, 7)], FRAME, widthOf);
  expect(placed.map((box) => box.label.text)).toEqual(['Valiant', 'T1 +2']);
});

test("a label with a long note never stands against another ship, where it would be read as that one's", () => {
  const ship = (key: string, x: number, y: number, rank: number, note?: string) =>
    ({ key, text: key, note, at: { x, y }, clearance: 17, colour: key, size: 13, rank }) as const;
  const labels = [
    ship('Valiant', 300, 300, 20, 'Blue · seen by Red, Green, Gold and 3 more'),
    ship('Resolute', 400, 327, 7),
  ];
  const [placed] = placeLabels(labels, { width: 800, height: 600 }, (text) => text.length / 2);
  expect(placed).toMatchObject({ label: { key: 'Valiant', note: labels[0]?.note } });
  expect(placed?.left).toBeLessThan(300);
});
