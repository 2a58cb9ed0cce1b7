# What the special rules and equipment of other games become. A mapping file of your own has the same form, and
# docs/armies.md explains each key. Case, accents, punctuation and a plural's s are ignored.
# Traits that the library lacks are in src/systems/fantasy/import_traits.yaml.

# Whole armies
- {names: [undead, necromantic undead, nehekharan undead, нежить, nieumarli], trait: undead, tags: undead,
   armies: [undead, vampire count, vampire covenant, vampire coast, tomb king, khemri, undying dynasties, army of sylvania, нежить, nieumarli]}
- {names: [alive, living, not undead], lacks: undead}
- {names: [daemonic, daemon, demonic], armies: [daemon, daemonic, demon], trait: [fear, immune, magical], ward: 5, tags: daemons, rough: true}
- {armies: [lizardmen, saurian ancient], trait: cold_blooded, tags: lizardmen, rough: true}
- {armies: [dwarf, dwarves, dwarfen, dwarven], hates: orcs_and_goblins, tags: [dwarfs, dwarves], rough: true}
- {armies: [chaos dwarf, chaos dwarves, infernal dwarves], tags: [chaos_dwarfs]}
- {armies: [orc, goblin, greenskin], tags: [orcs_and_goblins, orcs, goblins, greenskins]}
- {armies: [high elves, high elf, highborn elves], tags: [high_elves, elves]}
- {armies: [dark elves, dark elf, dread elves], tags: [dark_elves, elves]}
- {armies: [wood elves, wood elf, sylvan elves], tags: [wood_elves, elves]}
- {armies: [warriors of chaos, hordes of chaos, dark gods], tags: [warriors_of_chaos, chaos]}
- {armies: [beastmen, beasts of chaos, beast herd], tags: [beastmen, chaos]}
- {armies: [skaven, vermin swarm], tags: skaven}
- {armies: [empire], tags: empire}

# Psychology. The parent game's Stubborn only drops the penalties of a break test; our `stubborn` never takes one.
- {names: [stubborn, упорство, упорные, упрямые, upór, uparci], trait: cold_blooded, rough: true}
- {names: [unbreakable, swarm, несокрушимость, niezłomność], trait: unshakeable, rough: true}
- {names: [immune to psychology, immune psychology, itp, fearless, unstable, daemonic instability, supernal, иммунитет к психологии, odporność na psychologię], trait: immune, rough: true}
- {names: [cold blooded, хладнокровие, zimnokrwiści], trait: cold_blooded, rough: true}
- {names: [fear, cause fear, causes fear, страх, вызывает страх, вызывают страх, strach, wywołuje strach], trait: fear}
- {names: [terror, cause terror, causes terror, ужас, groza], trait: terror}
- {names: [stupidity, stupid, тупость, głupota], trait: stupid, rough: true}
- {names: [frenzy, frenzied, mark of khorne, forsaken by khorne, бешенство, szał], trait: frenzy, rough: true}
- {names: [hatred, hate, ненависть, nienawiść], hates: true}
- {names: [eternal hatred], hates: high_elves, trait: old_grudge, rough: true}
- {names: [ancestral grudge, ancestral hatred], hates: orcs_and_goblins, rough: true}
- {names: [fear elves, fear of elves, fears elves], trait: elf_shy, rough: true}
- names: [ignore panic, ignore goblin panic, ignore greenskin panic, immune to panic, size matters, veteran, valour of ages,
          will of chaos, mark of chaos undivided, mark of slaanesh, the knight's vow, knight's vow, the questing vow, questing vow]
  trait: stout_heart
  rough: true
- {names: [the grail vow, grail vow], trait: immune, blows: magical, rough: true}
- {names: [abyssal howl, aura of dread, supernatural horror, aura of madness], trait: dread_aura, rough: true}
- {names: [strength in numbers, warband, safety in numbers, hold the line], adds: {morale: 1}, rough: true}
# It loses about one move in six.
- {names: [animosity, bicker], trait: unruly, rough: true}
- {names: [monster handler, beastmaster], trait: ridden, rough: true}

# Rank and formation
- {names: [general, army general, the general, генерал], trait: general}
- {names: [battle standard bearer, battle standard, army standard, army standard bearer, bsb], command: standard, trait: battle_standard, rough: true}
- {names: [inspiring presence, commanding presence], trait: inspiring_presence}
- {names: [rallying cry, rally around the flag], trait: inspiring_presence, rough: true}
- {names: [skirmish, skirmisher, skirmishing, застрельщики, harcownicy], trait: skirmish}
- {names: [scout, разведчики, zwiadowcy], trait: scout}
- {names: [large target, towering presence, крупная цель, duży cel], trait: large_target}
- {names: [fast cavalry], kind: light_cavalry}
- {names: [shieldwall, shield wall], trait: shield_wall, rough: true}
- {names: [horde, fight in extra rank, lance formation], trait: extra_rank, rough: true}
# These are how every unit fights unless it is told otherwise.
- {names: [hand weapon, handweapon, close order, no armour, move or fire, move or shoot, harnessed, sword, claws, ручное оружие, меч, мечи, broń ręczna, miecz, miecze]}

# Movement
- {names: [fly, flyer, flier, flying, flying unit, flying cavalry, hover, полёт, летающие, latanie], sets: fly, usual: 20}
- {names: [swiftstride, swift stride], trait: swift, rough: true}
- {names: [move through cover, strider, forest strider, marsh strider, river strider, aquatic, woodsmen], trait: strider, rough: true}
- {names: [ethereal, etheral, ghost step, бесплотность, eteryczność], trait: ethereal}

# Blows
- {names: [poisoned attack, poison attack, poison, poisoned, poisoned weapon, jungle poison, яд, отравленные атаки, zatrute ataki], blows: poison}
- {names: [killing blow, lethal strike, смертельный удар, zabójczy cios], blows: killing_blow}
- {names: [heroic killing blow, cleaving blow, monster slayer], blows: killing_blow, rough: true}
- {names: [wight blade], blows: [killing_blow, magical], rough: true}
- {names: [armour piercing, armor piercing, armour piercing attack], blows: armour_piercing}
- {names: [armour bane, gromril weapon, obsidian blade, khopesh], blows: armour_piercing, rough: true}
- {names: [ensorcelled weapon], blows: [armour_piercing, magical], rough: true}
- {names: [flaming attack], blows: flaming}
- {names: [magical attack, magic attack], blows: magical}
- {names: [strike first, strikes first, always strike first, always strikes first, asf, speed of asuryan], blows: strikes_first}
- {names: [strike last, strikes last, always strike last, always strikes last, asl, braindead, the newly dead], blows: strikes_last}
- {names: [impact hit, scythed wheel, scythes], trait: impact_hits, rough: true}
- {names: [bull charge, ogre charge, bull rush, chariot], trait: impact_hits, rough: true}
- {names: [marksman, sniper, accurate, arrows of asaph], trait: marksman, rough: true}
- {names: [stomp, predatory fighter, red fury], adds: {attacks: 1}, rough: true}
- {names: [stomp attack, thunderstomp, grind attack, rune of khaine], adds: {attacks: 2}, rough: true}
- {names: [extra attack], adds: {attacks: 1}, rough: true}
- {names: [elven reflexes, lightning reflexes], blows: quick_reflexes, rough: true}
- {names: [battle focus], blows: true_blade, rough: true}
- {names: [martial prowess], blows: martial_skill, rough: true}
- {names: [murderous, murderous prowess, killer instinct], blows: cruel_blows, rough: true}
- {names: [heart piercing, primal fury, primal instinct, ithilmar weapon], blows: sure_blows, rough: true}
- {names: [slavering charge, strength of steel, thunderous charge, born to fight], blows: fierce_charge, rough: true}
- {names: [tusker charge, tuskar charge], steed: lance, rough: true}
- {names: [furious charge, devastating charge], blows: furious_charge, rough: true}
- {names: [first charge], trait: shock_charge, rough: true}

# Weapons in hand. A model uses the one with the highest `wielded`.
- {names: [choppa], blows: fierce_charge, wielded: 1, rough: true}
- {names: [ogre club], blows: armour_piercing, wielded: 1}
- {names: [spear, thrusting spear, копьё, копья, włócznia, włócznie], blows: spear, wielded: 2}
- {names: [cavalry spear, light lance, throwing spear], blows: spear, wielded: 2, rough: true}
- {names: [two hand weapon, additional hand weapon, extra hand weapon, second hand weapon, two weapon, paired weapon, additional choppa, two choppa, парное оружие, dwie bronie], blows: two_weapons, wielded: 2}
- {names: [ironfist, iron fist, ogre ironfist], blows: two_weapons, wielded: 2, shield: 1, rough: true}
- {names: [morning star, morningstar], blows: fierce_charge, wielded: 2, rough: true}
- {names: [pike, пика, пики, pika, piki], blows: pike, wielded: 3}
- {names: [halberd, polearm, алебарда, алебарды, halabarda, halabardy], words: [halberd], blows: halberd, wielded: 3}
- {names: [flail, цеп, цепы, cep, cepy], blows: flail, wielded: 3}
- {names: [great weapon, great axe, great hammer, greatsword, great sword, two handed weapon, double handed weapon, двуручное оружие, broń dwuręczna], words: [great weapon], blows: great_weapon, wielded: 4}
- {names: [lance, кавалерийское копьё, кавалерийские копья, лэнс, лэнсы, kopia, kopie, lanca], words: [lance], blows: lance, wielded: 5}

# Protection
- {names: [light armour, light armor, armure légère, leichte Rüstung, armadura ligera, лёгкий доспех, лёгкие доспехи, лёгкая броня, lekkie zbroje, lekki pancerz, lekka zbroja], save: 6, armour: light}
- {names: [heavy armour, heavy armor, armure lourde, schwere Rüstung, armadura pesada, dragon armour, ithilmar armour, тяжёлый доспех, тяжёлые доспехи, тяжёлая броня, ciężkie zbroje, ciężki pancerz, ciężka zbroja], save: 5, armour: heavy}
- {names: [full plate armour, full plate armor, full plate, plate armour, gromril armour, chaos armour, hell forged armour, infernal armour, латы, zbroja płytowa], save: 4, armour: heavy}
- {names: [armour save, armor save, armour value, armor value, save], sets: save, usual: 6}
- {names: [shield, bouclier, Schild, Schilde, escudo, щит, щиты, tarcza, tarcze], words: [shield], shield: 1}
- {names: [barding, конский доспех, kropierz, ladry], words: [barding, barded], barding: 1}
- {names: [armoured hide, scaly skin, scaly hide, natural armour, innate defence, mount's protection], hide: 1}
- {names: [sea dragon cloak, lion cloak], hide: 1, rough: true}
- {names: [thick hide, thick skinned], trait: thick_hide, rough: true}
- {names: [ward, ward save, aegis], sets: ward, usual: 6}
- {names: [blessing of the lady, blessings of the lady, the blessing, warpaint, war paint, mark of tzeentch], ward: 6, rough: true}
- {names: [daemonic aura, forest spirit, dark runes], trait: rune_ward, rough: true}
- {names: [parry], trait: parry, rough: true}
- {names: [regeneration, regenerate, fortitude, регенерация, regeneracja], trait: regeneration}
- {names: [flammable], tags: flammable}
- {names: [distracting, mark of nurgle], trait: elusive, rough: true}
- {names: [hard target, chameleon, evasive], trait: hard_to_shoot, rough: true}
- {names: [magic resistance, magic resistant], trait: magic_resistance}

# Wizards. A number in the name is the level, and `words` are also looked for in a character's own name.
- names: [wizard, wizard level, level wizard, level, lvl, lvl wizard, magic level, level shaman, level mage, level sorcerer,
          level sorceress, level necromancer, upgrade to level, upgrade to level wizard, wizard apprentice, cursed coven, маг, mag]
  words: [wizard, mage, sorcerer, sorceress, shaman, necromancer, spellsinger, damsel, butcher, liche priest, skink priest]
  wizard: 1
- {names: [wizard adept, additional magic level, extra magic level, additional wizard level], wizard: 2}
- names: [wizard master]
  words: [wizard lord, archmage, supreme sorceress, high sorceress, sorcerer lord, great shaman, master necromancer, spellweaver, prophetess, grey seer, slaughtermaster, high priest, mage priest]
  wizard: 3
- {names: [hekarti's blessing, loremaster, lileath's blessing, channel], trait: arcane_focus, rough: true}

# Magic weapons. Editions differ, so whatever is `magic` is listed as approximated.
- {names: [sword of might], adds: {strength: 1}, blows: magical, wielded: 9, magic: true}
- {names: [ogre blade], adds: {strength: 2}, blows: magical, wielded: 9, magic: true}
- {names: [giant blade], adds: {strength: 3}, blows: magical, wielded: 9, magic: true}
- {names: [sword of battle], adds: {attacks: 1}, blows: magical, wielded: 9, magic: true}
- {names: [sword of strife, duellist's blades], adds: {attacks: 2}, blows: magical, wielded: 9, magic: true}
- {names: [sword of bloodshed], adds: {attacks: 3}, blows: magical, wielded: 9, magic: true}
- {names: [hero's heart], adds: {attacks: 1, strength: 1}, blows: magical, wielded: 9, magic: true}
- {names: [sword of striking], blows: [true_blade, magical], wielded: 9, magic: true}
- {names: [fencer's blades], adds: {melee: 4, attacks: 1}, blows: magical, wielded: 9, magic: true}
- {names: [sword of swift slaying, sword of swiftness], blows: [strikes_first, magical], wielded: 9, magic: true}
- {names: [biting blade], blows: [armour_piercing, magical], wielded: 9, magic: true}
- {names: [burning blade], blows: [flaming, magical], wielded: 9, magic: true}
- {names: [headsman's axe], blows: [halberd, killing_blow, magical], wielded: 9, magic: true}
- {names: [berserker sword, berserker blade], trait: frenzy, blows: magical, wielded: 9, magic: true}
- {names: [runefang], adds: {strength: 4}, blows: magical, wielded: 9, magic: true}

# Magic armour
- {names: [enchanted shield], shield: 2, magic: true}
- {names: [charmed shield, spellshield], shield: 1, magic: true}
- {names: [dragonhelm, dragon helm, bedazzling helm], hide: 1, magic: true}
- {names: [armour of destiny, destiny's call], save: 5, armour: heavy, ward: 4, magic: true}
- {names: [armour of fortune], save: 5, armour: heavy, ward: 5, magic: true}
- {names: [gambler's armour], save: 5, armour: heavy, ward: 6, magic: true}
- {names: [armour of silvered steel], save: 2, armour: heavy, magic: true}
- {names: [armour of meteoric iron], save: 1, armour: heavy, magic: true}
- {names: [glittering scales], save: 6, armour: light, trait: elusive, magic: true}

# Talismans, and the rest
- {names: [talisman of preservation, crown of thorns, holy relic], ward: 4, magic: true}
- {names: [talisman of endurance, talisman of shielding, ring of the night], ward: 5, magic: true}
- {names: [talisman of protection], ward: 6, magic: true}
- {names: [seed of rebirth], ward: 6, magic: true}
- {names: [obsidian lodestone, obsidian amulet, obsidian trinket, obsidian rock], trait: magic_resistance, magic: true}
- {names: [dispel scroll, binding scroll, staff of sorcery], trait: magic_resistance, magic: true}
- {names: [power stone, power scroll, power familiar, book of ashur, earthing rod], trait: arcane_focus, magic: true}
- {names: [crown of command], trait: cold_blooded, magic: true}
- {names: [cursed book], trait: elusive, magic: true}
- {names: [flying carpet, arabyan carpet], sets: fly, usual: 20, magic: true}

# Magic standards
- {names: [war banner], trait: war_banner, magic: true}
- {names: [razor standard, banner of har ganeth], blows: armour_piercing, magic: true}
- {names: [banner of eternal flame, the blazing banner, flaming standard], blows: flaming, magic: true}
- {names: [banner of swiftness, banner of speed], adds: {move: 1}, magic: true}
- {names: [standard of discipline, banner of discipline], adds: {morale: 1}, magic: true}
- {names: [banner of the barrows], blows: true_blade, magic: true}
- {names: [wailing banner], trait: terror, magic: true}
- {names: [gleaming pennant, banner of iron resolve], trait: stout_heart, magic: true}

# Missile weapons
- {names: [bow, warbow, лук, луки, łuk, łuki], words: [bow], weapon: {kind: bow, range: 24, strength: 3}}
- {names: [short bow, shortbow, короткий лук, короткие луки, krótki łuk, krótkie łuki], weapon: {kind: bow, range: 16, strength: 3}}
- {names: [long bow, longbow, длинный лук, длинные луки, długi łuk, długie łuki], words: [longbow], weapon: {kind: bow, range: 30, strength: 3}}
- {names: [crossbow, арбалет, арбалеты, kusza, kusze], words: [crossbow], weapon: {kind: other, range: 30, strength: 4}}
- {names: [repeater crossbow], weapon: {kind: other, range: 24, strength: 3, shots: 2}}
- {names: [handgun, hand gun, musket, arquebus, аркебуза, аркебузы, пищаль, пищали, мушкет, мушкеты, rusznica, rusznice, muszkiet, muszkiety], words: [handgun], weapon: {kind: other, range: 24, strength: 4}}
- {names: [hand cannon, blunderbuss], words: [hand cannon], weapon: {kind: other, range: 12, strength: 4}, rough: true}
- {names: [pistol, brace of pistol, пистолет, пистолеты, pistolet, pistolety], words: [pistol], weapon: {kind: thrown, range: 8, strength: 4}, rough: true}
- {names: [sling, праща, пращи, proca, proce], weapon: {kind: other, range: 18, strength: 3}}
- {names: [blowpipe], weapon: {kind: thrown, range: 12, strength: 3, shots: 2}, rough: true}
- {names: [javelin, дротики, oszczep, oszczepy], words: [javelin], weapon: {kind: thrown, range: 8, strength: 3}}
- {names: [throwing axe], weapon: {kind: thrown, range: 6, strength: 4}}
- {names: [throwing knife, throwing knives, throwing weapon, throwing star], weapon: {kind: thrown, range: 6, strength: 3}}
- {names: [breath weapon, breath attack], words: [breath], weapon: {kind: thrown, range: 8, strength: 4, hits: D6, never_misses: true}, rough: true}

# War machines
- names: [bolt thrower, repeater bolt thrower, баллиста, balista]
  words: [bolt thrower, ballista, chukka]
  weapon: {kind: machine, range: 48, strength: 6, damage: D3, ignores_save: true}
  rough: true
- names: [stone thrower, катапульта, katapulta]
  words: [stone thrower, grudge thrower, catapult, trebuchet, mortar, lobba, lobber]
  weapon: {kind: machine, range: 60, strength: 4, hits: D6, ignores_save: true, misfire: true}
  rough: true
- names: [cannon, great cannon, пушка, działo, armata]
  words: [cannon]
  weapon: {kind: machine, range: 48, strength: 10, hits: D3, damage: D3, ignores_save: true, misfire: true}
  rough: true
- names: [organ gun, volley gun]
  words: [organ gun, volley gun]
  weapon: {kind: machine, range: 24, strength: 5, shots: 2D6, misfire: true}
  rough: true
