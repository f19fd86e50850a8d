- why: The printed range counts, so 30.4k needs 3 energy; a destroyed torpedo does not explode.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Buoy, design: Platform, at: [0, 30.4, 0] }] }
  scenario: { rules: { sensors: { size: { drone: 500 } } } }
  open: 'Valiant: FIRE LASER! Alpha'
  after: { Buoy: { status: destroyed }, Valiant: { status: active } }
  sheets:
    Blue:
      { contacts: [], told: ['Valiant fired at Alpha with 3 energy, which buys 1 hit.', Contact Alpha was destroyed.] }
    Red: { told: ['Buoy was destroyed by a laser from 180°, +0°.'] }

- why: 30.5k prints as 31k, which 3 energy does not reach.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: 30.5k 37 +11 }] }
  open: 'Valiant: FIRE LASER! Alpha 3'
  refused: Alpha is at 31k, which needs 4 energy

- why: Each full 2 energy beyond the need buys one more hit.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [20, 0, 0] }] }
  open: 'Valiant: FIRE LASER! Alpha 7'
  sheets: { Blue: { told: ['Valiant fired at Alpha with 7 energy, which buys 3 hits.'] } }

- why: A laser fires once a turn.
  position: { Blue: [{ name: Lamp, design: Sunlamp }], Red: [{ name: Keep, design: Citadel, at: [5, 0, 0] }] }
  open: "Lamp: FIRE LASER! Alpha\nLamp: FIRE LASER! Alpha"
  refused: has fired every working laser

- why: A foreign vessel's real name is no target.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [20, 0, 0] }] }
  open: 'Valiant: FIRE LASER! Marauder'
  refused: Blue has no contact or vessel called Marauder

- why: A shot by a vessel that an earlier declaration destroyed is void, and costs nothing.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }] }
  open: "Valiant: FIRE LASER! Alpha\nGun: FIRE LASER! Alpha 9"
  after: { Valiant: { wrecked: [] }, Gun: { status: destroyed, charge: 10 } }
  sheets: { Red: { told: ["Gun's shot at Alpha is void. Gun is destroyed."] } }

- why: A shot at a contact that an earlier one destroyed is void.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }] }
  turns: ["Valiant: FIRE LASER! Alpha\nValiant: FIRE LASER! Alpha 10"]
  after: { Valiant: { charge: 10, reported: 2 } }

- why: A shot that was never legal is refused, even after its target is destroyed.
  position:
    Blue: [{ name: Valiant }, { name: Resolute, at: [-200, 0, 0] }]
    Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }]
  open: "Valiant: FIRE LASER! Alpha\nResolute: FIRE LASER! Alpha"
  refused: It is at 210k

- why: A carried torpedo cannot detonate.
  position: { Blue: [{ name: Valiant }] }
  open: 'Valiant T1: DETONATE!'
  refused: still carried

- why: Up to a printed 25k a blast destroys friend and foe, armored or not, seen or not; past 75k it does nothing.
  position:
    Blue: [{ name: Mine, design: torpedo }, { name: Valiant, at: [0, 25.4, 0] }]
    Red: [{ name: Keep, design: Citadel, at: [20, 0, 0] }, { name: Marauder, at: [0, 0, 75.5] }]
  scenario: { rules: { blast: { heavyChance: 100, lightChance: 100 } } }
  open: 'Mine: DETONATE!'
  after:
    Mine: { status: destroyed }
    Valiant: { status: destroyed }
    Valiant T1: { status: destroyed }
    Keep: { status: destroyed }
    Marauder: { status: active, wrecked: [] }
  sheets: { Red: { told: ['Detonation: range 76k, 0°, -90° from Marauder.'] } }

- why: Up to 50k armor takes the hit and works on; past 50k it is not even rolled for.
  position:
    Blue: [{ name: Mine, design: torpedo }]
    Red: [{ name: Keep, design: Citadel, at: [50, 0, 0] }, { name: Tower, design: Citadel, at: [51, 0, 0] }]
  scenario: { rules: { blast: { heavyChance: 100, lightChance: 100 } } }
  open: 'Mine: DETONATE!'
  after: { Keep: { status: active, wrecked: [] } }
  sheets:
    Red:
      { told: ['Keep was hit by a blast from 270°, +0°: command module damaged, engine damaged and reactor damaged.'] }

- why: A damaged part counts as unarmored, so the outer shell can wreck it.
  position:
    Blue: [{ name: Mine, design: torpedo, at: [-40, 0, 0] }, { name: Second, design: torpedo, at: [70, 0, 0] }]
    Red: [{ name: Keep, design: Citadel }]
  scenario: { rules: { blast: { heavyChance: 100, lightChance: 100 } } }
  open: "Mine: DETONATE!\nSecond: DETONATE!"
  after: { Keep: { status: destroyed } }

- why: A torpedo whose ship was just destroyed takes no orders, so its detonation is void.
  position:
    Blue: [{ name: Valiant }]
    Red: [{ name: Mine, design: torpedo, at: [0, -20, 0] }]
  turns: ["Valiant: release T1\nValiant T1: burn max, keep", '', '', '']
  open: "Mine: DETONATE!\nValiant T1: DETONATE!"
  after: { Valiant: { status: destroyed }, Valiant T1: { status: active } }

- why: A card written for a vessel that is destroyed in the same turn is dropped, not refused.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }] }
  open: "Valiant: FIRE LASER! Alpha\nGun: scan 2"
  warnings: [gone]

- why: A refusal does not tell what an earlier line of the same file would have destroyed.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }] }
  open: "Valiant: FIRE LASER! Alpha\nValiant: FIRE LASER! Zulu"
  refused: 'Its contacts: Alpha.'

- why: Alpha is the contact, even for a ship whose sister is called after it.
  position:
    Blue: [{ name: Sabre }, { name: Sabre Alpha, at: [0, 9, 0] }]
    Red: [{ name: Gun, design: Platform, at: [10, 0, 0] }]
  open: 'Sabre: FIRE LASER! Alpha'
  after: { Gun: { status: destroyed }, Sabre Alpha: { wrecked: [] } }

- why: A shot whose laser was wrecked is void, even if its energy has been spent since the turn opened.
  position:
    Blue: [{ name: Mine, design: torpedo, at: [60, 0, 0] }]
    Red:
      [
        { name: Lance, design: Duellist },
        { name: Decoy, design: torpedo, at: [-25, 5, 0] },
        { name: Dummy, design: torpedo, at: [-25, -5, 0] },
      ]
  scenario: { rules: { blast: { lightChance: 100 } } }
  open: "Lance: FIRE LASER! Decoy 4\nMine: DETONATE!\nLance: FIRE LASER! Dummy 4"
  after: { Dummy: { status: active }, Lance: { wrecked: [laser] } }
