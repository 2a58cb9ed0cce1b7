name: Poles
rules: medieval
about: >-
  Banners of knights from every land of the Crown, each with mounted crossbowmen riding behind it. They are proud and
  hard to hold back, and their foot are there chiefly to guard the wagons.
also_called: [poland, polish, pole, kingdom of poland, polska, польша]
traits:
  long_lances: {check: melee, modify: 1, when: {charging: true, enemy.arm: foot}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - {name: Royal Banner, arm: knights, grade: guard, models: 4..8, traits: [general, holy_banner], from: 800}
  - {name: Voivode's Banner, arm: knights, models: 6..10, traits: [general, holy_banner]}
  - name: Land Banner
    arm: knights
    models: 8..12
    traits: [impetuous]
    least: 1.5
    most: 4
    options:
      - {name: Long lances, traits: [long_lances]}
  - {name: Court Knights, arm: knights, grade: veteran, models: 5..8, traits: [champion], most: 1}
  - {name: Mounted Crossbowmen, arm: horse, models: 10..18, weapon: {kind: other, range: 40}, least: 1, most: 2}
  - {name: Petty Gentry, arm: horse, weight: heavy, grade: recruit, models: 12..22, traits: [impetuous], least: 1, most: 3}
  - {name: Wallachian Riders, arm: horse, weight: light, models: 12..20, weapon: {kind: bow, range: 30}, most: 1}
  - {name: Town Spearmen, models: 16..28, traits: [pavises], most: 1}
  - {name: Hired Crossbowmen, grade: mercenary, models: 12..20, weapon: {kind: other, range: 45}, traits: [pavises], most: 0.5}
  - {name: Forest Bowmen, weight: light, models: 16..28, weapon: {kind: bow, range: 45}, least: 1, most: 2}
  - {name: Village Levy, weight: light, grade: recruit, models: 20..32, most: 1}
