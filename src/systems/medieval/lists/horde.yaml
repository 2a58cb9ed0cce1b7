name: Golden Horde
rules: medieval
about: >-
  Clouds of horse archers with full quivers wear the enemy down and draw him out of his line. Then the armoured lancers
  ride in to finish him. Only subjects and hirelings go on foot.
also_called: [tatars, tartars, mongols, orda, tatarzy, орда, татары, монголы]
traits:
  signal_drums: [{check: enthusiasm, modify: 1}, {check: rally, modify: 2}]
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - {name: Khan's Guard, arm: horse, weight: heavy, grade: guard, models: 6..12, traits: [general, signal_drums, holy_banner], from: 800}
  - {name: Emir's Guard, arm: horse, weight: heavy, grade: veteran, models: 6..12, traits: [general, signal_drums, holy_banner]}
  - name: Horse Archers
    arm: horse
    weight: light
    models: 14..24
    weapon: {kind: bow, range: 45}
    traits: [signal_drums]
    least: 2
    most: 4
    options:
      - {name: Old hands, grade: veteran}
  - {name: Armoured Lancers, arm: horse, weight: heavy, models: 12..20, traits: [signal_drums], least: 1.5, most: 2}
  - {name: Nokers, arm: horse, grade: veteran, models: 10..16, weapon: {kind: thrown, range: 15}, traits: [signal_drums], most: 1}
  - {name: Kipchak Herdsmen, arm: horse, weight: light, grade: recruit, models: 18..28, weapon: {kind: bow, range: 30}, most: 1}
  - {name: Circassian Nobles, arm: horse, weight: heavy, models: 10..16, traits: [impetuous], most: 1}
  - {name: Genoese Crossbowmen, grade: mercenary, models: 12..20, weapon: {kind: other, range: 45}, traits: [pavises], most: 0.5, unique: true}
  - {name: Bulgar Bowmen, weight: light, models: 16..28, weapon: {kind: bow, range: 40}, most: 2}
  - {name: Driven Captives, weight: light, grade: militia, models: 20..36, most: 1}
