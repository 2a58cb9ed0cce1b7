name: English
rules: medieval
about: >-
  Longbowmen behind sharpened stakes, and men-at-arms who get down from their horses to stand beside them. They are at
  their best when the enemy has to come to them.
also_called: [england, anglia, англия]
traits:
  archers_stakes: {check: melee, rolled_by: enemy, modify: -1, when: {charged: true, enemy.arm: [horse, knights]}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - {name: King's Household, weight: heavy, grade: guard, models: 8..14, traits: [general], dismounted_knights: true, from: 800}
  - {name: Earl's Retinue, weight: heavy, grade: veteran, models: 8..16, traits: [general], dismounted_knights: true}
  - name: Longbowmen
    weight: light
    models: 18..30
    weapon: {kind: bow, range: 40}
    traits: [longbows, archers_stakes]
    least: 2
    most: 4
    options:
      - {name: Old hands, grade: veteran}
  - name: Men-at-arms
    weight: heavy
    models: 10..16
    dismounted_knights: true
    least: 1.5
    most: 3
    options:
      - {name: Polearms, traits: [polearms]}
  - {name: Cheshire Archers, grade: veteran, models: 12..20, weapon: {kind: bow, range: 40, volleys: 8}, traits: [longbows], unique: true}
  - {name: Billmen, grade: recruit, models: 16..28, traits: [polearms], most: 1}
  - {name: Welsh Spearmen, weight: light, models: 16..28, traits: [swift, pikes], most: 1}
  - {name: Gascon Knights, arm: knights, models: 6..10, least: 0.5, most: 1}
  - {name: Hobelars, arm: horse, weight: light, models: 12..20, most: 2}
