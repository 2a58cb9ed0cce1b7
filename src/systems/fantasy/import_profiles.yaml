# Hetman's own rough profiles, for lists that have none. They are types, and no publisher's figures for any unit.
# `words` are looked for in a name, the last first. The first entry of `folk` serves where none is found.

# By the unit's name, or else the army's.
folk:
  - words: [man, men, human, empire, bretonnia, cathay, kislev]
    unit: {move: 4, melee: 3, shooting: 3, strength: 3, toughness: 3, wounds: 1, initiative: 3, attacks: 1, morale: 7}
  - words: [peasant, levy, militia, rabble, slave, skavenslave, gnoblar, halfling]
    unit: {move: 4, melee: 2, shooting: 3, strength: 3, toughness: 3, wounds: 1, initiative: 3, attacks: 1, morale: 5}
  - words: [elf, elves, elven]
    unit: {move: 5, melee: 4, shooting: 4, strength: 3, toughness: 3, wounds: 1, initiative: 5, attacks: 1, morale: 8}
  - words: [dwarf, dwarves, dwarven, dwarfen]
    unit: {move: 3, melee: 4, shooting: 3, strength: 3, toughness: 4, wounds: 1, initiative: 2, attacks: 1, morale: 9}
  - words: [orc, ork, orcs and goblins, orc and goblin]
    unit: {move: 4, melee: 3, shooting: 3, strength: 3, toughness: 4, wounds: 1, initiative: 2, attacks: 1, morale: 7}
  - words: [goblin, hobgoblin]
    unit: {move: 4, melee: 2, shooting: 3, strength: 3, toughness: 3, wounds: 1, initiative: 2, attacks: 1, morale: 6}
  - words: [skaven, vermin, clanrat, ratmen]
    unit: {move: 5, melee: 3, shooting: 3, strength: 3, toughness: 3, wounds: 1, initiative: 4, attacks: 1, morale: 6}
  - words: [beastmen, beastman, gor, beast herd]
    unit: {move: 5, melee: 4, shooting: 2, strength: 3, toughness: 4, wounds: 1, initiative: 3, attacks: 1, morale: 7}
  - words: [chaos warrior, chaos knight, chaos lord, chosen, warriors of chaos]
    unit: {move: 4, melee: 5, shooting: 3, strength: 4, toughness: 4, wounds: 1, initiative: 4, attacks: 1, morale: 8}
  - words: [marauder, barbarian]
    unit: {move: 4, melee: 4, shooting: 3, strength: 3, toughness: 3, wounds: 1, initiative: 3, attacks: 1, morale: 7}
  - words: [daemon, demon]
    unit: {move: 5, melee: 4, shooting: 3, strength: 4, toughness: 3, wounds: 1, initiative: 4, attacks: 1, morale: 8}
  - words: [saurus, saurian, lizardmen]
    unit: {move: 4, melee: 3, shooting: 0, strength: 4, toughness: 4, wounds: 1, initiative: 2, attacks: 2, morale: 8}
  - words: [skink]
    unit: {move: 6, melee: 2, shooting: 3, strength: 3, toughness: 2, wounds: 1, initiative: 4, attacks: 1, morale: 6}
  - words: [skeleton, zombie, undead, tomb king, vampire count]
    unit: {move: 4, melee: 2, shooting: 2, strength: 3, toughness: 3, wounds: 1, initiative: 1, attacks: 1, morale: 4, traits: [undead]}
  - words: [vampire, wight]
    unit: {move: 5, melee: 4, shooting: 3, strength: 4, toughness: 4, wounds: 1, initiative: 4, attacks: 1, morale: 7, traits: [undead]}
  - words: [ogre, minotaur, kroxigor]
    unit: {kind: ogre, move: 6, melee: 3, shooting: 2, strength: 4, toughness: 4, wounds: 3, initiative: 2, attacks: 3, morale: 7, traits: [fear]}
  - words: [troll]
    unit: {kind: ogre, move: 6, melee: 3, shooting: 1, strength: 5, toughness: 4, wounds: 3, initiative: 1, attacks: 3, morale: 5, traits: [fear, stupid, regeneration]}

# By the unit's name. `unit` replaces what its folk has, and `adds` is added to it. With none, a lone model is a hero.
roles:
  - words: [hero, captain, champion, noble, thane, paladin, chieftain, bigboss, big boss]
    adds: {melee: 2, shooting: 1, strength: 1, toughness: 1, wounds: 1, initiative: 1, attacks: 2, morale: 1}
    unit: {traits: [character]}
  - words: [lord, king, queen, prince, duke, baron, general, warlord, warboss, dreadlord, tyrant]
    adds: {melee: 3, shooting: 1, strength: 1, toughness: 1, wounds: 2, initiative: 2, attacks: 3, morale: 2}
    unit: {traits: [character]}
  - words: [wizard, mage, archmage, sorcerer, sorceress, shaman, necromancer, seer, priest, damsel, prophetess]
    adds: {wounds: 1}
    unit: {traits: [character]}
  - words: [guard, veteran, elite, greatsword, swordmaster, black orc]
    adds: {melee: 1, morale: 1}
  - words: [archer, bowmen, longbowmen]
    unit: {weapon: {kind: bow, range: 24, strength: 3}}
  - words: [crossbowmen, handgunner, quarreller, thunderer, musketeer]
    unit: {weapon: {kind: other, range: 24, strength: 4}}
  - words: [spearmen]
    unit: {traits: [spear]}
  - words: [halberdier]
    unit: {traits: [halberd]}
  - words: [knight, lancer, cavalry]
    adds: {melee: 1, morale: 1}
    unit: {kind: cavalry, move: 7, save: 3, armour: heavy, traits: [lance], mount: &horse {melee: 3, strength: 3, initiative: 3, attacks: 1}}
  - words: [rider, horsemen, outrider, pistolier, light cavalry]
    unit: {kind: light_cavalry, move: 8, save: 6, mount: *horse}
  - words: [wolves, wolf, hound, warhound]
    unit: {kind: cavalry, move: 8, shooting: 0, morale: 5}
  - words: [chariot]
    unit: {kind: large, move: 7, strength: 4, toughness: 5, wounds: 4, attacks: 3, save: 4, traits: [impact_hits]}
  - words: [swarm]
    unit: {melee: 2, shooting: 0, strength: 2, toughness: 2, wounds: 5, attacks: 4, traits: [unshakeable]}
  - words: [giant, tank, hydra, treeman, monster, dragon, behemoth]
    unit: {kind: monster, move: 6, melee: 4, shooting: 0, strength: 6, toughness: 5, wounds: 5, initiative: 3, attacks: 5, morale: 8, traits: [terror]}
  - words: [bolt thrower, ballista, chukka]
    unit: {kind: infantry, wounds: 3, attacks: 2, weapon: {kind: machine, range: 48, strength: 6, damage: D3, ignores_save: true}}
  - words: [stone thrower, catapult, trebuchet, mortar, lobba, lobber]
    unit: {kind: infantry, wounds: 3, attacks: 2, weapon: {kind: machine, range: 60, strength: 4, hits: D6, ignores_save: true, misfire: true}}
  - words: [cannon, volley gun, organ gun]
    unit: {kind: infantry, wounds: 3, attacks: 2, weapon: {kind: machine, range: 48, strength: 10, hits: D3, damage: D3, ignores_save: true, misfire: true}}

# By the name of one of the unit's options.
mounts:
  - words: [horse, warhorse, steed, courser, nightmare, pony, wolf, boar, cold one]
    unit: {kind: cavalry, move: 8, mount: *horse}
  - words: [pegasus, eagle]
    unit: {kind: cavalry, move: 8, fly: 20, mount: {melee: 3, strength: 4, initiative: 4, attacks: 2}}
  - words: [dragon, griffon, hippogryph, wyvern, manticore]
    unit: {kind: monster, move: 6, fly: 20, traits: [ridden], mount: {melee: 5, strength: 6, initiative: 3, attacks: 4, toughness: 5, wounds: 5, traits: [terror]}}
