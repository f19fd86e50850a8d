# yaml-language-server: $schema=../scenario.schema.json
name: Home Defence by Forum
description: >-
  Home Defence for teams that post their orders. Guards and fuses fire during the move, and allies see each other's
  contacts, so nobody loses for being asleep.
rules: { opportunityFire: true, shareContacts: side }
designs:
  Cruiser:
    parts: [armored command module, 2 engines, 2 reactors, 2 batteries, 2 lasers]
    carries: [3 torpedoes]
teams:
  - name: Blue
    side: Home
    briefing: &defend >-
      Four raiders are falling toward the home world from sunward. If two come within 50k of it, it is lost. Post
      "guard 60 torpedoes" for your ship, and its lasers defend it until you change that. Post "fuse 25" for a torpedo
      once it is well clear of you, and it detonates by itself.
    known: [Marauder]
    vessels: [{ name: Valiant, design: Cruiser, at: 50k 0 +0 }]
  - name: Green
    side: Home
    briefing: *defend
    known: [Marauder]
    vessels: [{ name: Resolute, design: Cruiser, at: 50k 60 +20 }]
  - name: Gold
    side: Home
    briefing: *defend
    known: [Marauder]
    vessels: [{ name: Intrepid, design: Cruiser, at: 50k 120 -20 }]
  - name: Violet
    side: Home
    briefing: *defend
    known: [Marauder]
    vessels: [{ name: Sentinel, design: Cruiser, at: 50k 180 +0 }]
  - name: Orange
    side: Home
    briefing: *defend
    known: [Marauder]
    vessels: [{ name: Audacious, design: Cruiser, at: 50k 240 +20 }]
  - name: White
    side: Home
    colour: grey
    briefing: *defend
    known: [Marauder]
    vessels: [{ name: Tempest, design: Cruiser, at: 50k 300 -20 }]
  - name: Red
    side: Raiders
    bot: raider
    briefing: >-
      Bring two of your four cruisers within 50k of the home world before turn 25. What one defender sees, all six see,
      and their guards fire as you cross into range.
    vessels:
      - { name: Marauder, design: Cruiser, at: 350k 20 +15, vector: 15k 200 -15, heading: 200 -15 }
      - { name: Reaver, design: Cruiser, at: 350k 35 +5, vector: 15k 215 -5, heading: 215 -5 }
      - { name: Corsair, design: Cruiser, at: 350k 5 +25, vector: 15k 185 -25, heading: 185 -25 }
      - { name: Jackal, design: Cruiser, at: 350k 10 -5, vector: 15k 190 +5, heading: 190 +5 }
landmarks: [{ name: Home world, at: [0, 0, 0] }]
objectives:
  - { side: Raiders, reach: Home world, within: 50, ships: 2 }
  - { side: Home, destroy: Raiders }
  - { side: Home, holdUntil: 25 }
