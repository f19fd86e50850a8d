# yaml-language-server: $schema=../scenario.schema.json
name: Home Defence
description: >-
  Six teams, a cruiser each, burn to intercept four raiders before two of them reach the home world. Control or a
  seventh team plays the raiders. Every shot is declared aloud, so it suits a hall.
rules: { opportunityFire: false }
designs:
  Cruiser:
    parts: [armored command module, 2 engines, 2 reactors, 2 batteries, 2 lasers]
    carries: [3 torpedoes]
teams:
  - name: Blue
    side: Home
    colour: blue
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You hold the sunward station, nearest to their line
      of approach, and will probably see them first. Pass on what you see.
    known: [Marauder]
    vessels:
      - { name: Valiant, design: Cruiser, at: 50k 0 +0 }
  - name: Green
    side: Home
    colour: green
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You are east of their line and above the plane. An
      early burn puts you on their flank.
    known: [Marauder]
    vessels:
      - { name: Resolute, design: Cruiser, at: 50k 60 +20 }
  - name: Gold
    side: Home
    colour: gold
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You start south-east of the planet and below the
      plane, with time to choose between meeting them and waiting for them.
    known: [Marauder]
    vessels:
      - { name: Intrepid, design: Cruiser, at: 50k 120 -20 }
  - name: Violet
    side: Home
    colour: violet
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You start on the far side of the planet. Whatever
      gets past the others is yours.
    known: [Marauder]
    vessels:
      - { name: Sentinel, design: Cruiser, at: 50k 180 +0 }
  - name: Orange
    side: Home
    colour: orange
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You start south-west of the planet and above the
      plane. They may not see you until late, if you keep quiet.
    known: [Marauder]
    vessels:
      - { name: Audacious, design: Cruiser, at: 50k 240 +20 }
  - name: White
    side: Home
    colour: grey
    briefing: >-
      A flotilla is falling toward the home world from sunward. An observatory fixed one ship of it, and the others
      run dark. If two come within 50k of the planet, it is lost. You are west of their line and below the plane.
      Watch for a raider that swings wide.
    known: [Marauder]
    vessels:
      - { name: Tempest, design: Cruiser, at: 50k 300 -20 }
  - name: Red
    side: Raiders
    colour: red
    bot: raider
    briefing: >-
      Bring two of your four cruisers within 50k of the home world before turn 25. Coasting is quiet but slow, and
      burning shows you to the six cruisers that guard it. Assume that they have seen Marauder.
    vessels:
      - { name: Marauder, design: Cruiser, at: 350k 20 +15, vector: 16k 200 -15, heading: 200 -15 }
      - { name: Reaver, design: Cruiser, at: 350k 35 +5, vector: 16k 215 -5, heading: 215 -5 }
      - { name: Corsair, design: Cruiser, at: 350k 5 +25, vector: 16k 185 -25, heading: 185 -25 }
      - { name: Jackal, design: Cruiser, at: 350k 10 -5, vector: 16k 190 +5, heading: 190 +5 }
landmarks: [{ name: Home world, at: [0, 0, 0] }]
objectives:
  - { side: Raiders, reach: Home world, within: 50, ships: 2 }
  - { side: Home, destroy: Raiders }
  - { side: Home, holdUntil: 25 }
