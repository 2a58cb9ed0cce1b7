# The troops that prices are fitted to. A list is a choice, a list within it is a list, 3..6 is a range, and `none` leaves
# the key out. A sort takes from `every` what it does not give. Half of the armies have nothing rare.
standard: {models: 20, points: 110}

every:
  grade: [militia, recruit, recruit, regular, regular, mercenary, veteran, veteran, guard]
  weight: [light, medium, heavy]
  officer: [none, none, none, none, true]
  providence: [none, none, none, none, none, none, none, none, none, none, 1, -1]

trait_counts: [0, 0, 0, 1, 1, 2]
traits: [pikes, polearms, longbows, pavises, deep_ranks, swift, disciplined, impetuous, stubborn, zealous]
rare_traits: [no_quarter, champion, holy_banner, holy_banner]

generals:
  - {share: 1, unit: {traits: [[general]], arm: [foot, horse, knights, knights], grade: [regular, veteran, guard], models: 6..24}}

sorts:
  - {share: 30, unit: {models: 10..36, dismounted_knights: [none, none, none, none, none, none, true]}}
  - {share: 3, rare: true, unit: {models: 30..60}}
  - share: 20
    unit:
      models: 8..32
      weight: [light, light, medium, medium, heavy]
      weapon:
        - {kind: bow, range: [25, 30, 40, 50, 60], volleys: [none, none, none, 3, 10]}
        - {kind: bow, range: [30, 45]}
        - {kind: other, range: [30, 45, 60]}
        - {kind: thrown, range: [10, 15, 20]}
  - {share: 16, unit: {arm: horse, models: 6..26}}
  - share: 11
    unit:
      arm: horse
      models: 6..24
      weight: [light, light, medium, heavy]
      weapon: [{kind: bow, range: [20, 30, 40], volleys: [none, none, 10]}, {kind: bow, range: 30}, {kind: [thrown, other], range: [15, 30]}]
  - {share: 16, unit: {arm: knights, weight: none, models: 5..22}}
  - {share: 4, rare: true, unit: {arm: knights, weight: none, models: 3..10, traits: [[lance]]}}
