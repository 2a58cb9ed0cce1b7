# Other words for a key's values: English, Russian, Polish. Case, punctuation and anything in brackets are ignored.
kind:
  infantry: [infantry, foot, inf, regular infantry, heavy infantry, light infantry, пехота, piechota]
  cavalry: [cavalry, horse, cav, heavy cavalry, monstrous cavalry, кавалерия, конница, тяжёлая кавалерия, тяжелая кавалерия, kawaleria, jazda, ciężka jazda]
  light_cavalry: [light cavalry, fast cavalry, light horse, лёгкая кавалерия, легкая кавалерия, лёгкая конница, легкая конница, lekka jazda, lekka kawaleria]
  large: [large, large creatures, monstrous beast, monstrous beasts, крупные, крупные существа, duże, duże stwory]
  ogre: [ogre, ogres, monstrous infantry, огр, огры, ogr, ogry]
  monster: [monster, monsters, monstrous creature, behemoth, монстр, чудовище, potwór]
slot:
  core: [core, core units, основные, базовые, podstawowe]
  special: [special, special units, особые, специальные, specjalne]
  rare: [rare, rare units, редкие, rzadkie]
armour:
  none: ["no", unarmoured, нет, без брони, brak, bez zbroi]
  light: [light armour, light armor, лёгкая, легкая, лёгкий, легкий, lekki, lekka]
  heavy: [heavy armour, heavy armor, plate, full plate, тяжёлая, тяжелая, тяжёлый, тяжелый, ciężki, ciężka]
command:
  leader: [leader, champion, boss, sergeant, командир, чемпион, лидер, dowódca, czempion]
  standard: [standard, standard bearer, banner, banner bearer, знаменосец, знамя, chorąży, sztandar, sztandarowy]
  musician: [musician, drummer, музыкант, muzyk]
  "leader,standard,musician": [full, full command, полная, pełna]
traits:
  fear: [causes fear, страх, strach]
  terror: [causes terror, ужас, groza]
  immune: [иммунитет, иммунитет к психологии, odporność na psychologię]
  unshakeable: [unshakable, непоколебимые, непоколебимость, niewzruszeni]
  stubborn: [упорные, упорство, упрямые, uparci, upór]
  stupid: [stupidity, тупость, глупость, тупые, głupota]
  hatred: [ненависть, nienawiść]
  madness: [безумие, szaleństwo]
  frenzy: [frenzied, бешенство, ярость, szał, furia]
  cold_blooded: [coldblooded, хладнокровие, хладнокровные, zimnokrwiści]
  character: [hero, персонаж, герой, bohater]
  general: [генерал, полководец, generał]
  lord: [лорд]
  ruler: [правитель, władca]
  bodyguard: [телохранители, straż przyboczna]
  skirmish: [skirmishers, застрельщики, рассыпной строй, harcownicy]
  scout: [scouts, разведчики, zwiadowcy]
  large_target: [крупная цель, duży cel]
weapon.kind:
  bow: [лук, łuk]
  thrown: [метательное, miotana]
  other: [другое, inna]
grade:
  militia: [ополчение, milicja, pospolite ruszenie]
  recruit: [recruits, новобранцы, rekruci]
  regular: [regulars, регулярные, regularni]
  mercenary: [mercenaries, наёмники, наемники, najemnicy]
  veteran: [veterans, ветераны, weterani]
  guard: [guards, гвардия, gwardia]
arm:
  foot: [infantry, пехота, piechota]
  horse: [cavalry, конница, jazda]
  knights: [knight, рыцари, rycerze]
weight:
  light: [лёгкая, легкая, lekka]
  medium: [средняя, średnia]
  heavy: [тяжёлая, тяжелая, ciężka]

# The rest are not keys of a unit.
flag:
  "true": [y, x, да, истина, tak, prawda]
  "false": [n, нет, ложь, nie, fałsz]
nothing:
  none: [none, "no", нет, brak]
row:
  total: [total, totals, grand total, subtotal, sum, total points, army total, итого, всего, сумма, razem, suma, łącznie]

# A roster's own vocabulary.
category:
  character: [character, characters, lord, lords, hero, heroes, special characters, named characters]
profile:
  weapon: [weapon, weapons, magic weapon, magic weapons, missile weapon, ranged weapon]
  armour: [armour, armor, magic armour, magic armor]
  rule: [special rule, special rules, ability, abilities]
  spell: [spell, spells]
  command: [command]
  troop: [unit, base]
characteristic:
  range: [range, R]
  strength: [strength, S]
  rules: [special rules, special]
strength:
  wielder: [S, user, as user]
hates:
  everyone: [all, all enemies, everyone, everything]
crew:
  crew: [crew, crewman, crewmen]
# Options that only hold other options.
group:
  group: [magic, magic items, magic item, magic standard, magic banner, command, command group, equipment, weapons, options]
# In any other game a rider's save is one better for being mounted.
game:
  no_saddle_bonus: [Warhammer The Old World, The Old World]
