# The library of common traits. A trait of the same name in house rules or an army file takes the place of one here.
traits:
  # Arms
  pikes: {check: melee, modify: 1, when: {charged: true, enemy.arm: [horse, knights]}}
  polearms: {check: melee, modify: 1, when: {first_round: false, enemy.weight: [heavy, knights]}}
  longbows: {check: shoot, modify: 1, when: {enemy.arm: [horse, knights]}}
  pavises: {check: shoot, rolled_by: enemy, modify: -1}
  deep_ranks: {stat: front, modify: 10}
  swift: {stat: move, modify: 5}

  # Temper
  disciplined: {check: enthusiasm, reroll: failures}
  impetuous: {check: enthusiasm, modify: -1}
  stubborn: {check: active_defence, waive: true}
  zealous: {check: composure, reroll: failures}
  no_quarter: {check: surrounded, waive: true}
  champion: {check: duel, modify: 1}
  holy_banner: {check: composure, modify: 1, radius: 20}
