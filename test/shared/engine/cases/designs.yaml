Cruiser: { parts: [command module, 2 engine, 2 reactor, 2 battery, 2 laser], carries: [3 torpedo] }
# Mass 90, so T20.
Barge: { parts: [command module, 15 engine, 4 reactor] }
# Mass 20: 1.2k for each energy, and T90.
Cutter: { parts: [command module, engine, reactor, battery] }
Gunboat: { parts: [command module, engine, 3 advanced reactor, 3 laser] }
Citadel: { parts: [armored command module, armored engine, armored reactor] }
Duellist: { parts: [armored command module, armored engine, armored advanced reactor, armored laser, laser] }
Scout: { parts: [drone core, scanner, solar collector, small engine, battery] }
Carrier: { parts: [command module, engine, reactor], carries: [Scout, torpedo] }
Platform: { parts: [drone core, scanner, reactor, 2 battery, laser] }
Sunlamp: { parts: [drone core, scanner, 3 solar collector, battery, laser] }
Real: { parts: [command module, reactor, real thrust drive 8] }
Normal: { parts: [command module, reactor, normal space drive 6] }
Flex: { parts: [command module, advanced reactor, laser, flexdrive 8] }
Multi: { parts: [command module, advanced reactor, laser, multipurpose thrusters 6] }
Bank: { parts: [command module, advanced reactor, laser, 2 main drive 2, rotation thrusters 2] }
Quantum: { parts: [command module, reactor, quantum drive 1, main drive 2] }
Fort: { parts: [command module, reactor, laser] }
Tender: { parts: [armored command module, armored reactor, main drive 4] }
