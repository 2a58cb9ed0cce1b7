# Two battered companies face each other, in a platoon game played with other rules.
# Mark each platoon's status as it changes, and run `hetman battle` to learn who must test and how near the others are.
name: Among the Hedgerows
rules: company
sides:
  - name: Rifle Company
    commander: confident
    units:
      - {name: 1st Rifle Platoon, status: destroyed}
      - {name: 2nd Rifle Platoon}
      - {name: 3rd Rifle Platoon}
      - {name: Machine Guns}
      - {name: Mortars}
      - {name: Anti-tank Guns, status: reserve}
      - {name: Lorries, role: transport, status: destroyed}
      - {name: Scout Cars, status: lost_before_game}
  - name: Grenadier Company
    commander: fearless
    units:
      - {name: 1st Grenadiers, status: destroyed}
      - {name: 2nd Grenadiers, status: destroyed}
      - {name: Assault Guns}
      - {name: Pioneers, status: rear}
      - {name: Sniper, role: independent}
