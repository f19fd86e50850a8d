# yaml-language-server: $schema=../scenario.schema.json
name: Duel
description: >-
  Two teams, a cruiser each, and nothing to do but find the other first. The quickest way to learn the game, or to play
  alone against a captain.
rules: { opportunityFire: false }
designs:
  Cruiser:
    parts: [armored command module, 2 engines, 2 reactors, 2 batteries, 2 lasers]
    carries: [3 torpedoes]
teams:
  - name: Blue
    briefing: >-
      An enemy cruiser, the twin of yours, was last seen on the far side of the beacon. Destroy it. A burn or a scan
      shows you from far off, and a torpedo that coasts is almost invisible.
    known: [Marauder]
    vessels:
      - { name: Valiant, design: Cruiser, at: 165k 250 -10, vector: 6k 55 +10, heading: 55 +10 }
  - name: Red
    briefing: >-
      An enemy cruiser, the twin of yours, was last seen on the far side of the beacon. Destroy it. Your batteries hold
      enough to shoot down two torpedoes at close range, and it carries three.
    known: [Valiant]
    vessels:
      - { name: Marauder, design: Cruiser, at: 165k 70 +10, vector: 6k 235 -10, heading: 235 -10 }
landmarks: [{ name: Beacon, at: [0, 0, 0] }]
objectives:
  - { side: Blue, destroy: Red }
  - { side: Red, destroy: Blue }
