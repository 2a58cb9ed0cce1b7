# A satrap's fleet meets the boats of the marsh folk.
# With no `clashes`, the players pair their detachments until one fleet is broken.
name: The Reed Sea
rules: pool
sides:
  - name: The Satrap's Fleet
    units:
      - {name: Triremes, category: warships, units: 10, value: 6, war: 3, wits: 3, attack: 3, advantage: {transports: 3}}
      - {name: Marine Barges, category: transports, units: 12, value: 4, command: 3, defence: 3, advantage: {skiffs: 2}}
      - {name: Pickets, category: skiffs, units: 8, value: 3, command: 4, attack: 1, advantage: {heroes: 1}}
      - {name: Storm Caller, hero_names: [Oru of the Squall], value: 10, war: 4, wits: 4, nature: exalt, attack: 3}
  - name: The Marsh League
    units:
      - {name: Fire Skiffs, category: skiffs, units: 12, value: 3, command: 4, attack: 2, advantage: {warships: 3}}
      - {name: Eel Boats, category: skiffs, units: 9, value: 4, command: 3, attack: 1, defence: 1, position: 2}
      - {name: Captured Galleys, category: warships, units: 8, heroes: 1, value: 5, war: 2, wits: 4, attack: 2, defence: 2, advantage: {transports: 2}}
