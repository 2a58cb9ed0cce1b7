# A whole game, marked turn by turn: two companies under a colonel attack one that waits for its tanks.
name: The Railway Cutting
rules: company
sides:
  - name: Battle Group
    higher_command: fearless
    higher_command_with: The Colonel
    companies:
      - {name: Fusiliers, commander: confident}
      - {name: Hussars, commander: reluctant, commander_with: 1 Troop}
    units:
      - {name: The Colonel, company: Fusiliers, role: warrior, destroyed_on: 4}
      - {name: A Platoon, company: Fusiliers, destroyed_on: 2}
      - {name: B Platoon, company: Fusiliers}
      - {name: C Platoon, company: Fusiliers}
      - {name: Carriers, company: Fusiliers, role: transport, destroyed_on: 1}
      - {name: 1 Troop, company: Hussars}
      - {name: 2 Troop, company: Hussars, destroyed_on: 2}
      - {name: 3 Troop, company: Hussars, destroyed_on: 3}
  - name: Garrison
    commander: confident
    units:
      - {name: Signal Box, destroyed_on: 2}
      - {name: Embankment, destroyed_on: 3}
      - {name: Goods Yard}
      - {name: Field Guns, rear_on: 2}
      - {name: Relief Tanks, arrives_on: 3}
      - {name: Outpost, status: lost_before_game}
