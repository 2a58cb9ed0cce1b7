# The stock powers, which stand in for a wizard's own spells. He gets one for each of his levels, from the top.
- {name: Bolt, range: 24, cast: 6, hits: D6, strength: 4}
- {name: Stone skin, range: 12, cast: 7, trait: thick_hide}
- {name: Torpor, range: 18, cast: 7, trait: strikes_last}
- {name: Firestorm, range: 24, cast: 9, hits: 2D6, strength: 4}
