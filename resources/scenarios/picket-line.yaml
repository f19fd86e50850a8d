# yaml-language-server: $schema=../scenario.schema.json
name: Picket Line
description: >-
  Three couriers run a line of laser platforms and mines. It is fought by standing orders, with fire during the move,
  so speed alone gets nobody through.
rules: { opportunityFire: true, impulses: continuous }
designs:
  Courier:
    parts: [armored command module, thrusters, 2 engines, 2 reactors, 2 batteries, laser]
    carries: [2 torpedoes]
  Warden:
    parts: [armored command module, engine, 2 reactors, 4 batteries, 2 lasers]
  Platform:
    parts: [drone core, scanner, 4 solar collectors, 3 batteries, laser]
teams:
  - name: Blue
    side: Runners
    briefing: >-
      All three couriers must pass within 40k of the jump point before turn 20. Platforms scan the approach and
      fire as you cross their reach. One hit destroys a platform, if you see it first. You have the northern lane.
    vessels:
      - { name: Swift, design: Courier, at: [-420, 110, 20], vector: 10k 100 +0, heading: 100 +0 }
  - name: Green
    side: Runners
    briefing: >-
      All three couriers must pass within 40k of the jump point before turn 20. You have the middle lane, which
      is the shortest and the best watched. Mines give off nothing: scan for them, and set a guard.
    vessels:
      - { name: Merlin, design: Courier, at: [-410, 0, -20], vector: 10k 90 +0, heading: 90 +0 }
  - name: Gold
    side: Runners
    briefing: >-
      All three couriers must pass within 40k of the jump point before turn 20. You have the southern lane. A
      torpedo with a fuse, sent ahead, clears everything within 25k of its target.
    vessels:
      - { name: Kestrel, design: Courier, at: [-420, -110, 20], vector: 10k 80 +0, heading: 80 +0 }
  - name: Red
    side: Picket
    briefing: >-
      Hold the jump point until turn 20. Give every platform a guard order and every mine a fuse: they react only to
      contacts that you held as the turn opened, so keep scanning. A mine can also burn toward its target.
    vessels:
      - { name: Warden, design: Warden, at: [20, 0, 0], heading: 270 +0 }
      - { name: North battery, design: Platform, at: [-130, 70, 0] }
      - { name: South battery, design: Platform, at: [-130, -70, 0] }
      - { name: Inner battery, design: Platform, at: [-50, 0, 30] }
      - { name: High battery, design: Platform, at: [-100, 0, 75] }
      - { name: Mine 1, design: torpedo, at: [-230, 70, 10], heading: 270 +0 }
      - { name: Mine 2, design: torpedo, at: [-230, -70, 10], heading: 270 +0 }
      - { name: Mine 3, design: torpedo, at: [-215, 0, -40], heading: 270 +0 }
landmarks: [{ name: Jump point, at: [0, 0, 0] }]
objectives:
  - { side: Runners, reach: Jump point, within: 40, ships: 3 }
  - { side: Picket, destroy: Runners }
  - { side: Picket, holdUntil: 20 }
