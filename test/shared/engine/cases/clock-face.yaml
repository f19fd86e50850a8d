- why: The published Real Thrust example pays 1 + 6 + 1, and moves 3.25 on course 4 and 3.25 on course 5.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 3, course: 3, velocity: 5 }] }
  turns: ['Scoutship: helm FS3 CS2 +1']
  after:
    Scoutship:
      at: [4.44, -4.44, 0]
      reported: 1
      figures: { Facing: '6', Course: 8" toward 5, Moved: '3.25" toward 4, then 3.25" toward 5' }

- why: Read strictly, the example's +1 is not along the course.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 3, course: 3, velocity: 5 }] }
  scenario: { rules: { realThrust: strict } }
  open: 'Scoutship: helm FS3 CS2 +1'
  refused: face along its course

- why: More than one point of course costs 1 extra when no facing is paid for.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 6, course: 3, velocity: 7 }] }
  open: 'Scoutship: helm CS2'
  refused: It needs 9 thrust (9 for CS2), and the working drives give 8

- why: The course changes only toward the facing.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 6, course: 3, velocity: 5 }] }
  open: 'Scoutship: helm CP1'
  refused: only toward the facing, which is to starboard

- why: A change of facing written last happens after the rest.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 12, course: 12, velocity: 2 }] }
  turns: ['Scoutship: helm +4 FP5']
  after: { Scoutship: { at: [0, 4, 0], figures: { Facing: '7', Course: 6" toward 12 } } }

- why: A change of facing stands first or last.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 12 }] }
  open: 'Scoutship: helm +1 FS1 +1'
  refused: stands first or last

- why: At velocity 0 the course follows the facing.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 12 }] }
  turns: ['Scoutship: helm FS3 +4']
  after: { Scoutship: { at: [2, 0, 0], V: 4k 90° +0° } }

- why: Velocity is never negative.
  position: { Blue: [{ name: Scoutship, design: Real, facing: 6, course: 12, velocity: 2 }] }
  open: 'Scoutship: helm -3'
  refused: more than its velocity of 2

- why: A normal space drive moves the ship by its whole new vector.
  position: { Blue: [{ name: Lancer, design: Normal, facing: 12, course: 12, velocity: 6 }] }
  turns: ['Lancer: helm TS3 MD4 PP']
  after: { Lancer: { at: [4, 7, 0], H: 90° +0°, figures: { Moved: 4" toward 3 and 7" toward 12 } } }

- why: There is one sideways push a turn.
  position: { Blue: [{ name: Lancer, design: Normal }] }
  open: 'Lancer: helm PP PS'
  refused: one sideways push

- why: A ship on the clock face takes no burn.
  position: { Blue: [{ name: Lancer, design: Normal }] }
  open: 'Lancer: burn 1'
  refused: give it a helm order

- why: A ship with engines takes no helm order.
  position: { Blue: [{ name: Valiant }] }
  open: 'Valiant: helm MD2'
  refused: no clock-face drive

- why: Flexdrive 8 pays for X4@10 TP4, and blocks the arc opposite the thrust.
  position: { Blue: [{ name: Mule, design: Flex }] }
  turns: ['Mule: helm X4@10 TP4']
  after: { Mule: { at: [-3.46, 2, 0], figures: { Facing: '8', Blocked: 3 to 5 from the nose } } }

- why: Multipurpose thrusters 6 pay for X2@3 TS2, and block nothing.
  position: { Blue: [{ name: Crab, design: Multi }], Red: [{ name: Keep, design: Citadel, at: [-10, 0, 0] }] }
  turns: ['Crab: helm X2@3 TS2']
  open: 'Crab: FIRE LASER! Alpha'
  after: { Crab: { at: [2, 0, 0], H: 60° +0° } }

- why: Multipurpose thrusters pay double for thrust.
  position: { Blue: [{ name: Crab, design: Multi }] }
  open: 'Crab: helm X3@3 TS1'
  refused: It needs 3 thrust toward 3 and 1 of rotation

- why: A blocked arc includes its edges, and turns with the ship.
  position:
    { Blue: [{ name: Ram, design: Bank, at: [0, -4, 0] }], Red: [{ name: Keep, design: Citadel, at: 20k 270 0 }] }
  turns: ['Ram: helm MD4 TS2']
  open: 'Ram: FIRE LASER! Alpha'
  refused: blocks 5 to 7

- why: A torpedo in a blocked arc may still be shot.
  position: { Blue: [{ name: Ram, design: Bank }], Red: [{ name: Bolt, design: torpedo, at: [0, -5, 0] }] }
  turns: ['Ram: helm MD4']
  open: 'Ram: FIRE LASER! Alpha'
  after: { Bolt: { status: destroyed } }

- why: A guard holds its fire until the ship has left the blocked arc, at a printed 149°.
  position:
    Blue: [{ name: Ram, design: Bank, vector: 4k 180 0 }]
    Red: [{ name: Keep, design: Citadel, at: [0, -10, 0], vector: 20k 90 0 }]
  scenario: { rules: { laser: { hits: 6 } } }
  turns: ['Ram: helm MD4, guard 30']
  after: { Keep: { status: destroyed, at: [5.89, -10, 0] } }

- why: Ratings of one type add up, and a hit takes one drive of the bank.
  position: { Blue: [{ name: Ram, design: Bank }] }
  before: { Ram: { wrecked: [main drive 2] } }
  open: 'Ram: helm MD3'
  refused: main drive 2 and rotation thrusters 2

- why: With spin, a rotation goes on every turn, after the thrust.
  position: { Blue: [{ name: Ram, design: Bank }] }
  scenario: { rules: { spin: true } }
  turns: ['Ram: helm TS2 MD1', '']
  after: { Ram: { at: [0, 2, 0], figures: { Facing: '4', Spin: 2 to starboard } } }

- why: A quantum jump needs a speed of 1 or less.
  position: { Blue: [{ name: Blink, design: Quantum, course: 3, velocity: 2 }] }
  open: 'Blink: helm Q'
  refused: speed of 1k or less

- why: One control die cannot fix two things.
  position: { Blue: [{ name: Blink, design: Quantum }] }
  open: 'Blink: helm Q D6 @3'
  refused: It fixes 2 things

- why: A turn uses the quantum drive or the others.
  position: { Blue: [{ name: Blink, design: Quantum }] }
  open: 'Blink: helm Q MD1'
  refused: either the quantum drive or the other drives

- why: A ship that ends its move off the table is lost; one on the edge is not, nor is an installation.
  position:
    Blue:
      - { name: Lancer, design: Normal, at: [30, 0, 0], course: 3, velocity: 7 }
      - { name: Pike, design: Normal, at: [30, 5, 0], course: 3, velocity: 6 }
      - { name: Bastion, design: Fort }
  scenario: { table: { width: 72, depth: 48 } }
  turns: ['']
  after: { Lancer: { status: lost }, Pike: { status: active }, Bastion: { status: active } }

- why: An installation neither turns nor moves.
  position: { Blue: [{ name: Bastion, design: Fort, facing: 3 }] }
  open: 'Bastion: heading 100 +40'
  refused: is an installation
  after: { Bastion: { figures: { Facing: '3' } } }

- why: A helm order that an earlier line's damage makes impossible is warned of, and does not undo that line.
  position: { Blue: [{ name: Mine, design: torpedo, at: [60, 0, 0] }], Red: [{ name: Ox, design: Tender }] }
  scenario: { rules: { blast: { lightChance: 100 } } }
  turns: ["Mine: DETONATE!\nOx: helm MD4"]
  warnings: [too-little-thrust]
  after: { Ox: { V: 0k, wrecked: [main drive 4] } }
