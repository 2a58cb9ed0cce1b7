name: Teutonic Order
rules: medieval
about: >-
  A few brother knights under a strict rule, with crossbowmen and subject levies to make up the numbers. The guests who
  come for a season's crusade are as brave as the brothers, and obey nobody.
also_called: [order, teutons, teutonic, teutonic knights, zakon, krzyżacy, орден, тевтонцы]
traits:
  under_vows: [{check: enthusiasm, modify: 1}, {check: surrounded, modify: 1}]
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - {name: Grand Master's Banner, arm: knights, grade: guard, models: 4..8, traits: [general, under_vows, holy_banner], from: 800}
  - {name: Commander's Banner, arm: knights, grade: veteran, models: 4..8, traits: [general, under_vows, holy_banner]}
  - {name: Brother Knights, arm: knights, grade: veteran, models: 5..9, traits: [under_vows], least: 1, most: 2}
  - {name: Guest Crusaders, arm: knights, models: 6..12, traits: [impetuous, champion], most: 1}
  - {name: Mounted Sergeants, arm: horse, weight: heavy, models: 10..16, traits: [disciplined], most: 2}
  - {name: Turcopoles, arm: horse, weight: light, models: 12..20, weapon: {kind: bow, range: 30}, most: 1}
  - {name: Castle Crossbowmen, models: 12..20, weapon: {kind: other, range: 50}, least: 0.5, most: 2}
  - {name: Prussian Levy, models: 14..24, traits: [polearms], least: 1, most: 2}
  - {name: Prussian Bowmen, weight: light, models: 16..28, weapon: {kind: bow, range: 40}, least: 1, most: 2}
  - name: Hanse Burghers
    weight: heavy
    models: 12..20
    most: 1
    options:
      - {name: Polearms, traits: [polearms]}
  - {name: Bombards, weight: light, models: 12..18, weapon: {kind: other, range: 80, volleys: 4}, most: 1, from: 800}
