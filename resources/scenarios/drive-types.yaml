# yaml-language-server: $schema=../scenario.schema.json
name: Drive Trials
description: >-
  A double-blind tabletop game with Daryl Poe's drive types: three ships a side, and no two that move alike. Thrust
  blocks the arc behind it.
# One inch is 1k, so sensors and weapons are scaled down to fit a table.
rules:
  spin: false
  opportunityFire: false
  sensors: { size: { ship: 20, drone: 10, torpedo: 10 }, perEnergy: 4, perBurn: 2, perScan: 8 }
  laser: { kPerEnergy: 2 }
  blast: { destroyRange: 3, heavyRange: 6, lightRange: 9 }
table: { width: 72, depth: 48 }
designs:
  Rocket:
    parts: [armored command module, 2 main drive 2, rotation thrusters 3, reactor, 2 batteries, laser]
  Crab:
    parts: [armored command module, multipurpose thrusters 6, reactor, 2 batteries, laser]
  Jumper:
    parts: [armored command module, quantum drive 6, reactor, 2 batteries, laser]
  Shuttle:
    parts: [armored command module, reversible drive 3, rotation thrusters 2, reactor, 2 batteries, laser]
  Dancer:
    parts: [armored command module, flexdrive 4, reactor, 2 batteries, laser]
  Skiff:
    parts: [armored command module, dual-use drive 3, reverse drive 2, reactor, 2 batteries, laser]
teams:
  - name: Blue
    briefing: >-
      Destroy the three enemy ships. Comet's two main drives fail one at a time. Hermit thrusts any way at half rate,
      and blocks no arc. Flea jumps, as truly as its control dice allow.
    vessels:
      - { name: Comet, design: Rocket, at: [-33, 14, 0], facing: 3 }
      - { name: Hermit, design: Crab, at: [-33, 0, 0], facing: 3 }
      - { name: Flea, design: Jumper, at: [-33, -14, 0], facing: 3 }
  - name: Red
    briefing: >-
      Destroy the three enemy ships. Piston brakes without turning over, but cannot fire ahead while it does. Sylph
      thrusts any way. Wherry shares one drive between going forward and rotating.
    vessels:
      - { name: Piston, design: Shuttle, at: [33, -14, 0], facing: 9 }
      - { name: Sylph, design: Dancer, at: [33, 0, 0], facing: 9 }
      - { name: Wherry, design: Skiff, at: [33, 14, 0], facing: 9 }
objectives:
  - { side: Blue, destroy: Red }
  - { side: Red, destroy: Blue }
