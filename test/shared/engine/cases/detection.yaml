- why: Contacts are named nearest first, and given from the observer with their own vectors.
  position:
    Blue: [{ name: Valiant, vector: 3k 0 0 }]
    Red: [{ name: Far, at: [-30, 0, 0], vector: 2k 90 -10 }, { name: Near, at: [0, 0, 20] }]
  sheets:
    Blue:
      contacts:
        - 'Contact Alpha: range 20k, 0°, +90°. Vector 0k.'
        - 'Contact Bravo: range 30k, 270°, +0°. Vector 2k 90°, -10°.'

- why: An ally goes by its real name, and uses no letter.
  position:
    Blue: [{ name: Valiant }]
    Green: [{ name: Resolute, at: [10, 0, 0] }]
    Red: [{ name: Marauder, at: [0, 20, 0] }]
  sides: { Blue: Home, Green: Home }
  sheets:
    Blue:
      contacts: ['Contact Resolute: range 10k, 90°, +0°. Vector 0k.', 'Contact Alpha: range 20k, 0°, +0°. Vector 0k.']

- why: A quiet ship has a reach of 75k, so at 113k nothing sees it without a scan.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [0, 113, 0] }] }
  turns: ['']
  sheets: { Blue: { contacts: [] }, Red: { contacts: [] } }

- why: A scan of 3 finds a quiet ship at 110k for certain, and gives the scanner away.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [0, 110, 0] }] }
  turns: ['Valiant: scan 3']
  sheets:
    Blue: { contacts: ['Contact Alpha: range 110k, 0°, +0°. Vector 0k.'] }
    Red: { contacts: ['Contact Alpha: range 110k, 180°, +0°. Vector 0k.'] }

- why: A lost contact is listed where its last printed figures would take it, not where it is.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [0, 30, 0], vector: 500k 0 0, heading: 90 0 }] }
  turns: ['Marauder: burn 3', '', '']
  sheets: { Blue: { contacts: [], lost: ['Contact Alpha: range 1530k, 0°, +0°. Vector 500k 0°, +0°.'] } }

- why: After three turns a lost contact leaves the sheet.
  position: { Blue: [{ name: Valiant }], Red: [{ name: Marauder, at: [0, 30, 0], vector: 500k 0 0 }] }
  turns: ['', '', '', '']
  sheets: { Blue: { lost: [] } }

- why: A contact seen by a drone is given from the ship.
  position: { Blue: [{ name: Ark, design: Carrier, heading: 90 0 }], Red: [{ name: Marauder, at: [300, 0, 0] }] }
  scenario: { rules: { parts: { small engine: { thrust: 3000 } } } }
  turns: ["Ark: release D1\nArk D1: engines 1"]
  sheets: { Blue: { contacts: ['Contact Alpha: range 300k, 90°, +0°. Vector 0k.'] } }

- why: Allies share no contacts.
  position:
    Blue: [{ name: Valiant }]
    Green: [{ name: Resolute, at: [500, 0, 0] }]
    Red: [{ name: Marauder, at: [510, 0, 0] }]
  sides: { Blue: Home, Green: Home }
  sheets: { Blue: { contacts: [] } }

- why: With `shareContacts` set to `side`, a team holds its allies and what they see.
  position:
    Blue: [{ name: Valiant }]
    Green: [{ name: Resolute, at: [500, 0, 0] }]
    Red: [{ name: Marauder, at: [510, 0, 0] }]
  sides: { Blue: Home, Green: Home }
  scenario: { rules: { shareContacts: side } }
  sheets:
    Blue:
      contacts:
        ['Contact Resolute: range 500k, 90°, +0°. Vector 0k.', 'Contact Alpha: range 510k, 90°, +0°. Vector 0k.']
