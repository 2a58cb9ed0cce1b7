name: Lithuanians
rules: medieval
about: >-
  Swift horsemen of forest and marsh, who throw their spears, give way and come back. They rally where others would keep
  running, but few of them can stand a charge of knights.
also_called: [lithuania, lithuanian, grand duchy, litwa, литва]
traits:
  quick_to_rally: {check: rally, modify: 2}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - {name: Grand Duke's Guard, arm: horse, weight: heavy, grade: guard, models: 6..12, traits: [general], from: 800}
  - {name: Prince's Retinue, arm: horse, weight: heavy, grade: veteran, models: 6..12, traits: [general]}
  - name: Boyar Horse
    arm: horse
    models: 12..20
    weapon: {kind: thrown, range: 15}
    traits: [quick_to_rally]
    least: 2
    most: 5
    options:
      - {name: Old hands, grade: veteran}
  - {name: Smolensk Banner, arm: horse, weight: heavy, grade: veteran, models: 8..14, traits: [stubborn], most: 1}
  - name: Samogitian Raiders
    arm: horse
    weight: light
    models: 14..24
    weapon: {kind: thrown, range: 15}
    traits: [quick_to_rally, swift]
    least: 1
    most: 2
  - {name: Settled Tatars, arm: horse, weight: light, grade: veteran, models: 8..16, weapon: {kind: bow, range: 30}, most: 1}
  - {name: Polish Allies, arm: knights, models: 8..12, most: 1}
  - {name: Forest Spearmen, models: 16..28, traits: [pavises], most: 2}
  - {name: Forest Bowmen, weight: light, models: 12..22, weapon: {kind: bow, range: 35}, most: 1}
