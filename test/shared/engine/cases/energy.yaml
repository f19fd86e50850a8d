- why: Seven energy is six from the reactors and one from the batteries; the scan is reported twice.
  position: { Blue: [{ name: Valiant }] }
  turns: ['Valiant: right 10, burn 1.1, scan 3']
  after: { Valiant: { output: 6, charge: 9, reported: 10 } }

- why: An output set too low is raised to what the shot took, and the batteries pay the card.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Buoy, design: torpedo, at: [10, 0, 0] }] }
  turns: ["Valiant: FIRE LASER! Alpha 5\nValiant: reactor 2, scan 2"]
  after: { Valiant: { output: 5, charge: 7, reported: 10 } }

- why: With empty batteries the output rises further to pay upkeep, and the scan is cut.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Buoy, design: torpedo, at: [10, 0, 0] }] }
  before: { Valiant: { charge: 0 } }
  turns: ["Valiant: FIRE LASER! Alpha 5\nValiant: reactor 2, scan 2"]
  warnings: [reactor-raised, energy-short]
  after: { Valiant: { output: 6, charge: 0, reported: 6 } }

- why: Batteries charge only when the card says so, and what does not fit is wasted but reported.
  position: { Blue: [{ name: Valiant }, { name: Resolute }] }
  before: { Valiant: { charge: 8 }, Resolute: { charge: 8 } }
  turns: ['Valiant: reactor max']
  after: { Valiant: { charge: 10, reported: 6 }, Resolute: { charge: 8, reported: 1 } }

- why: Ordering the present heading costs no energy.
  position: { Blue: [{ name: Valiant, heading: 95 -15 }] }
  turns: ['Valiant: heading 95 -15']
  after: { Valiant: { reported: 1 } }

- why: Too little energy pays upkeep, thrusters and engines before the scan.
  position: { Blue: [{ name: Wren, design: Cutter }] }
  before: { Wren: { charge: 1 } }
  turns: ['Wren: right 90, burn max, scan 3']
  warnings: [energy-short, energy-short]
  after: { Wren: { V: 2.5k 90° +0°, charge: 0, reported: 4 } }

- why: A shot takes solar energy before the batteries, and unused solar energy is always reported.
  position:
    Blue: [{ name: Lamp, design: Sunlamp }]
    Red: [{ name: Buoy, design: torpedo, at: [10, 0, 0] }]
  turns: ['Lamp: FIRE LASER! Alpha 4']
  after: { Lamp: { charge: 3, reported: 5 } }

- why: A shot is refused unless upkeep can still be paid.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Buoy, design: torpedo, at: [10, 0, 0] }] }
  before: { Valiant: { charge: 0 } }
  open: 'Valiant: FIRE LASER! Alpha 6'
  refused: has 5 free after upkeep

- why: A ship that cannot pay upkeep is unpowered, sees nothing and releases nothing.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [10, 0, 0] }] }
  before: { Valiant: { charge: 1, wrecked: [reactor, reactor] } }
  turns: ['', '', 'Valiant: release T1']
  after: { Valiant: { status: unpowered, reported: 0 }, Valiant T1: { status: carried } }
  sheets: { Blue: { contacts: [] } }

- why: Three turns without life support lose the ship and all aboard.
  position: { Blue: [{ name: Valiant }] }
  before: { Valiant: { charge: 0, wrecked: [reactor, reactor] } }
  turns: ['', '', '']
  after: { Valiant: { status: lost }, Valiant T1: { status: lost } }
  sheets: { Blue: { told: [Valiant is lost after 3 turns without life support.] } }

- why: In the turn that its ship fails to pay upkeep, a torpedo coasts.
  position: { Blue: [{ name: Valiant }] }
  before: { Valiant: { charge: 1, wrecked: [reactor, reactor] } }
  turns: ['Valiant: release T1', 'Valiant T1: burn max']
  warnings: [uncommanded]
  after: { Valiant T1: { V: 0k, charge: 10 } }

- why: The energy that a team writes on its card is checked.
  position: { Blue: [{ name: Valiant }] }
  open: 'Valiant: scan 2, energy 3'
  warnings: [wrong-energy]
