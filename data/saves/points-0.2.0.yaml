# The house rules that make a unit with no points worth what it was in 0.2.0, for that release's games and campaigns.
# Never change this file.
fantasy: {unit_points: 100}
medieval: {unit_points: 100}
pool: {prices: {clash: {base: 0, attack: 0, defence: 0, blocks: 1, value: 1, advantages: 0}}}
