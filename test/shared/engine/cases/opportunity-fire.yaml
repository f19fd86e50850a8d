- why: A torpedo at 500k a turn cannot slip through a 25k fuse; it stops where it detonates.
  position:
    Blue: [{ name: Eye, design: Platform, at: [200, 30, 0] }, { name: Bolt, design: torpedo, vector: 500k 90 0 }]
    Red: [{ name: Keep, design: Citadel, at: [200, 0, 0] }]
  turns: ['Bolt: fuse 25']
  after: { Keep: { status: destroyed }, Bolt: { status: destroyed, at: [175, 0, 0] } }

- why: With four impulses the same torpedo is at 125k and 250k, and never within 25k.
  position:
    Blue: [{ name: Eye, design: Platform, at: [200, 30, 0] }, { name: Bolt, design: torpedo, vector: 500k 90 0 }]
    Red: [{ name: Keep, design: Citadel, at: [200, 0, 0] }]
  scenario: { rules: { impulses: 4 } }
  turns: ['Bolt: fuse 25']
  after: { Keep: { status: active }, Bolt: { status: active, at: [500, 0, 0] } }

- why: With `fastest` it moves 1k an impulse, and stops at the first printed 25k.
  position:
    Blue: [{ name: Eye, design: Platform, at: [200, 30, 0] }, { name: Bolt, design: torpedo, vector: 500k 90 0 }]
    Red: [{ name: Keep, design: Citadel, at: [200.4, 0, 0] }]
  scenario: { rules: { impulses: fastest } }
  turns: ['Bolt: fuse 25']
  after: { Bolt: { status: destroyed, at: [175, 0, 0] } }

- why: A fuse ignores what its team did not hold at the start of the turn.
  position:
    Blue: [{ name: Bolt, design: torpedo, vector: 500k 90 0 }]
    Red: [{ name: Keep, design: Citadel, at: [200, 0, 0] }]
  turns: ['Bolt: fuse 25']
  after: { Bolt: { status: active } }

- why: A guard fires as the range falls to 50k, with 5 energy that counts in this turn's report.
  position:
    Blue: [{ name: Valiant }]
    Red: [{ name: Bolt, design: torpedo, at: [0, 90, 0], vector: 200k 180 0 }]
  scenario: { rules: { sensors: { size: { torpedo: 500 } } } }
  turns: ['Valiant: guard 50']
  after: { Bolt: { status: destroyed, at: [0, 50, 0] }, Valiant: { reported: 6, charge: 10 } }

- why: A guard with energy for only 20k waits until the contact is that near.
  position:
    Blue: [{ name: Valiant }]
    Red: [{ name: Bolt, design: torpedo, at: [0, 90, 0], vector: 200k 180 0 }]
  scenario: { rules: { sensors: { size: { torpedo: 500 } } } }
  before: { Valiant: { charge: 0 } }
  turns: ['Valiant: guard 50, scan 3']
  after: { Bolt: { status: destroyed, at: [0, 20, 0] } }

- why: At one and the same moment the laser goes before the warhead.
  position:
    Blue: [{ name: Valiant }]
    Red:
      [
        { name: Eye, design: Platform, at: [0, -37, 0] },
        { name: Bolt, design: torpedo, at: [0, 90, 0], vector: 100k 180 0 },
      ]
  scenario: { rules: { sensors: { size: { torpedo: 500 } } } }
  turns: ["Valiant: guard 25\nBolt: fuse 25"]
  after: { Bolt: { status: destroyed }, Valiant: { status: active, wrecked: [] } }

- why: One laser takes the nearest of the contacts already in range; the order stands for the next turn.
  position:
    Blue: [{ name: Gun, design: Platform }]
    Red: [{ name: Far, design: torpedo, at: [12, 0, 0] }, { name: Near, design: torpedo, at: [0, 8, 0] }]
  turns: ['Gun: guard 20']
  after: { Near: { status: destroyed }, Far: { status: active } }

- why: A standing order lasts until it is switched off.
  position:
    Blue: [{ name: Gun, design: Platform }]
    Red:
      - { name: First, design: torpedo, at: [5, 0, 0] }
      - { name: Second, design: torpedo, at: [8, 0, 0] }
      - { name: Third, design: torpedo, at: [11, 0, 0] }
  turns: ['Gun: guard 20', '', 'Gun: guard off']
  after: { Second: { status: destroyed }, Third: { status: active } }

- why: '`guard torpedoes` spares a contact known to be anything else, and no guard fires at an ally.'
  position:
    Blue: [{ name: Valiant }]
    Green: [{ name: Friend, design: torpedo, at: [5, 0, 0] }]
    Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }]
  sides: { Blue: Home, Green: Home }
  turns: ['Valiant: guard 50 torpedoes']
  after: { Gun: { status: active }, Friend: { status: active } }

- why: A laser that fired at 0.9 of a turn is recharging as the next opens.
  position:
    Blue: [{ name: Gun, design: Platform }]
    Red:
      [
        { name: Bolt, design: torpedo, at: [0, 100, 0], vector: 100k 180 0 },
        { name: Keep, design: Citadel, at: [30, 0, 0] },
      ]
  scenario: { rules: { sensors: { size: { torpedo: 500 } } } }
  turns: ['Gun: guard 10']
  open: 'Gun: FIRE LASER! Alpha'
  refused: still recharging

- why: A fuse on a torpedo that is being released is warned of.
  position: { Blue: [{ name: Valiant }] }
  open: "Valiant: release T1\nValiant T1: fuse 25"
  warnings: [fuse-at-release]

- why: A game without opportunity fire has no standing orders.
  position: { Blue: [{ name: Valiant }] }
  scenario: { rules: { opportunityFire: false } }
  open: 'Valiant: guard 50'
  refused: opportunity fire
