# yaml-language-server: $schema=../scenario.schema.json
name: Convoy Ambush
description: >-
  Three freighters and two escorts run for the depot, past two torpedo boats that lie cold somewhere along the way. For
  five teams, or fewer with captains.
rules: { opportunityFire: false }
designs:
  Freighter:
    parts: [armored command module, engine, reactor, battery]
  Escort:
    parts: [armored command module, thrusters, 2 engines, armored advanced reactor, 8 batteries, 3 lasers]
  Torpedo boat:
    parts: [armored command module, engine, reactor, 2 batteries, laser]
    carries: [6 torpedoes]
teams:
  - name: Gold
    side: Convoy
    briefing: >-
      Four of the convoy's five ships must come within 50k of the depot before turn 18. You have no weapons, so stay where the escorts'
      lasers can cover you, and tell them everything that you see.
    vessels:
      - { name: Ceres, design: Freighter, at: [-430, 0, 0], vector: 16k 90 +0, heading: 90 +0 }
      - { name: Pomona, design: Freighter, at: [-450, 70, 20], vector: 16k 95 +0, heading: 95 +0 }
      - { name: Vesta, design: Freighter, at: [-450, -70, -20], vector: 16k 85 +0, heading: 85 +0 }
  - name: Blue
    side: Convoy
    briefing: >-
      You guard the convoy's northern flank. Two torpedo boats are waiting between here and the depot. A torpedo that
      coasts shows only to a scan, and your batteries can pay for several shots at them.
    vessels:
      - { name: Bulldog, design: Escort, at: [-420, 45, 0], vector: 16k 93 +0, heading: 90 +0 }
  - name: Green
    side: Convoy
    briefing: >-
      You guard the convoy's southern flank. Two torpedo boats are waiting between here and the depot. Find them early:
      they have little with which to answer your lasers.
    vessels:
      - { name: Mastiff, design: Escort, at: [-420, -45, 0], vector: 16k 87 +0, heading: 90 +0 }
  - name: Red
    side: Wolves
    briefing: >-
      A convoy is coming from the west. If two of its five ships fail to reach the depot by turn 18, you win. While
      you coast and do not scan they will pass close before they see you.
    known: [Ceres]
    vessels:
      - { name: Lynx, design: Torpedo boat, at: [-200, 100, 35], heading: 240 -10 }
  - name: Orange
    side: Wolves
    briefing: >-
      A convoy is coming from the west, and Lynx lies across its path from you. Two salvos that arrive in one turn are
      more than its escorts can shoot down.
    known: [Ceres]
    vessels:
      - { name: Ocelot, design: Torpedo boat, at: [-185, -100, -35], heading: 300 +10 }
landmarks: [{ name: Depot, at: [0, 0, 0] }]
objectives:
  - { side: Convoy, reach: Depot, within: 50, ships: 4 }
  - { side: Wolves, holdUntil: 18 }
