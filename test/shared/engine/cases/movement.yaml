- why: A burn along the vector adds to it, and the move takes half of it.
  position: { Blue: [{ name: Valiant, vector: 2.8k 95 -15, heading: 95 -15 }] }
  turns: ['Valiant: burn 1.1']
  after: { Valiant: { V: 3.9k 95° -15°, at: [3.22, -0.28, -0.87] } }

- why: A burn across the vector adds to it as an arrow does.
  position: { Blue: [{ name: Valiant, design: Barge, vector: 5k 90 0 }] }
  scenario: { rules: { parts: { engine: { thrust: 100 } } } }
  turns: ['Valiant: burn 5']
  after: { Valiant: { V: 7.1k 45° +0° } }

- why: Four burns of 2.5k stop a vessel from 10k, 20k further on.
  position: { Blue: [{ name: Valiant, vector: 10k 0 0, heading: 180 0 }] }
  turns: ['Valiant: burn 2.5, keep', '', '', '']
  after: { Valiant: { V: 0k, at: [0, 20, 0] } }

- why: With a burnShare of 0 the burn moves nothing until next turn.
  position: { Blue: [{ name: Valiant }] }
  scenario: { rules: { burnShare: 0 } }
  turns: ['Valiant: burn 2']
  after: { Valiant: { V: 2k 0° +0°, at: [0, 0, 0] } }

- why: T45 allows 45 degrees of bearing.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: heading 315 0']
  warnings: []
  after: { Valiant: { H: 315° +0° } }

- why: Bearing and elevation share the thruster value.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: left 30, down 15']
  warnings: []
  after: { Valiant: { H: 330° -15° } }

- why: Over the top flips the bearing for the price of the pitch.
  position: { Blue: [{ name: Valiant, heading: 0 +60 }, { name: Resolute, heading: 0 +60 }] }
  turns: ["Valiant: heading 180 +75\nResolute: up 45"]
  warnings: []
  after: { Valiant: { H: 180° +75° }, Resolute: { H: 180° +75° } }

- why: An elevation past 90 means over the top, and one past -90 under the bottom.
  position: { Blue: [{ name: Valiant, heading: 0 +60 }, { name: Resolute, heading: 10 -70 }] }
  turns: ["Valiant: heading 0 +105\nResolute: down 40"]
  after: { Valiant: { H: 180° +75° }, Resolute: { H: 190° -70° } }

- why: Arriving straight down costs only the pitch, and keeps the bearing.
  position: { Blue: [{ name: Valiant, heading: 90 -60 }] }
  turns: ['Valiant: heading 360 -90']
  warnings: []
  after: { Valiant: { H: 90° -90° } }

- why: A turn beyond T goes as far as it can, in proportion.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: heading 60 +30']
  warnings: [cut-short]
  after: { Valiant: { H: 30° +15° } }

- why: Cut short over the top, the bearing flips only once the pitch passes 90.
  position: { Blue: [{ name: Valiant, heading: 0 +60 }, { name: Ox, design: Barge, heading: 0 +60 }] }
  turns: ["Valiant: heading 170 +70\nOx: heading 170 +70"]
  after: { Valiant: { H: 173° +82° }, Ox: { H: 357° +77°, T: 20 } }

- why: When both ways round are equal, the vessel turns right.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: heading 180 0']
  after: { Valiant: { H: 45° +0° } }

- why: The burn follows the turn, along the new heading.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: right 45, burn max, reactor max']
  after: { Valiant: { V: 3.7k 45° +0° } }

- why: Given both, the engines' energy is spent and the burn is the lower of the two.
  position: { Blue: [{ name: Valiant }, { name: Resolute }] }
  turns: ["Valiant: burn 1, engines 4\nResolute: burn 3, engines 2"]
  after: { Valiant: { V: 1k 0° +0°, reported: 5 }, Resolute: { V: 1.2k 0° +0°, reported: 3 } }

- why: A burn beyond the engines is cut to their most.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: burn 9']
  warnings: [burn-cut]
  after: { Valiant: { V: 3.7k 0° +0° } }

- why: A released torpedo starts with its ship's old vector and heading, and the ship burns at its lighter mass.
  position: { Blue: [{ name: Valiant, vector: 4k 90 0 }] }
  turns: ["Valiant: release T1-T3, right 52, engines 1\nValiant T1: burn 10"]
  warnings: []
  after:
    Valiant: { H: 52° +0°, mass: 34, T: 52 }
    Valiant T1: { status: active, H: 0° +0°, at: [4, 5, 0], charge: 8, reported: 2 }
    Valiant T2: { V: 4k 90° +0°, at: [4, 0, 0] }

- why: A card for a carried vessel is dropped unless it is released.
  position: { Blue: [{ name: Valiant, vector: 4k 90 0 }] }
  turns: ['Valiant T1: burn max']
  warnings: [carried]
  after: { Valiant T1: { status: carried, at: [4, 0, 0], charge: 10 } }

- why: '`keep` holds the thrust but not the turn, until the next card.'
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: right 45, burn 1, keep', '', 'Valiant: scan 1', '']
  after: { Valiant: { V: 2k 45° +0°, H: 45° +0° } }

- why: '`same` repeats the turn and the thrust, but not the releases.'
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: right 20, release T1', 'Valiant: same']
  warnings: []
  after: { Valiant: { H: 40° +0°, mass: 38 } }

- why: A later order replaces the same field and keeps the rest; `clear` wipes the card.
  position: { Blue: [{ name: Valiant }, { name: Resolute }] }
  turns: ["Valiant: right 20, burn 1\nValiant: heading 350\nResolute: burn 1\nResolute: clear"]
  after: { Valiant: { V: 1k 350° +0° }, Resolute: { V: 0k } }

- why: A vessel that is away stays where it is placed until its turn opens.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Straggler, at: [0, 30, 0], vector: 5k 90 0, arrives: 3 }] }
  turns: ['', '']
  after: { Straggler: { status: active, at: [0, 30, 0], reported: 1 } }
  sheets: { Blue: { contacts: ['Contact Alpha: range 30k, 0°, +0°. Vector 5k 90°, +0°.'] } }
