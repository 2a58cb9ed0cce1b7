# What the special rules and equipment of the parent game become. Case, accents, punctuation and a plural's s are ignored.
#
#   names    what lists call it                 words    a word or two that mark a likeness of it, as in "Shield of Dawn"
#   trait    a trait of the whole unit          blows    a trait of whoever has the rule, rider or mount
#   sets     a key that takes what stands in brackets, or else `usual`
#   hates    what stands in brackets is hated   weapon   a missile weapon; a roster's own figures come first
#   save, armour   a suit of armour             shield, barding, hide   each improves the save by so much
#   kind, command  as the unit's keys           rough    ours plays differently, so the warnings list it

# Psychology. The parent game's Stubborn only drops the penalties of a break test; our `stubborn` never takes one.
- {names: [stubborn, упорство, упорные, упрямые, upór, uparci], trait: cold_blooded, rough: true}
- {names: [unbreakable, несокрушимость, niezłomność], trait: unshakeable, rough: true}
- {names: [immune to psychology, иммунитет к психологии, odporność na psychologię], trait: immune, rough: true}
- {names: [cold blooded, хладнокровие, zimnokrwiści], trait: cold_blooded, rough: true}
- {names: [fear, cause fear, causes fear, страх, вызывает страх, вызывают страх, strach, wywołuje strach], trait: fear}
- {names: [terror, cause terror, causes terror, ужас, groza], trait: terror}
- {names: [stupidity, stupid, тупость, głupota], trait: stupid, rough: true}
- {names: [frenzy, frenzied, бешенство, szał], trait: frenzy, rough: true}
- {names: [hatred, ненависть, nienawiść], hates: true}
- {names: [undead, нежить, nieumarli], trait: undead}

# Rank and formation
- {names: [general, army general, генерал], trait: general}
- {names: [battle standard bearer, battle standard, army standard], command: standard, rough: true}
- {names: [inspiring presence], trait: inspiring_presence}
- {names: [skirmish, skirmisher, застрельщики, harcownicy], trait: skirmish}
- {names: [scout, разведчики, zwiadowcy], trait: scout}
- {names: [large target, крупная цель, duży cel], trait: large_target}
- {names: [fast cavalry], kind: light_cavalry}
- {names: [shieldwall, shield wall], trait: shield_wall, rough: true}
# These are how every unit fights unless it is told otherwise.
- {names: [hand weapon, handweapon, close order, sword, ручное оружие, меч, мечи, broń ręczna, miecz, miecze]}

# Movement
- {names: [fly, flyer, flier, flying, flying unit, полёт, летающие, latanie], sets: fly, usual: 20}
- {names: [swiftstride], trait: swift, rough: true}
- {names: [move through cover, strider, forest strider], trait: strider, rough: true}
- {names: [ethereal, etheral, бесплотность, eteryczność], trait: ethereal}

# Blows
- {names: [poisoned attack, poison, poisoned, яд, отравленные атаки, zatrute ataki], blows: poison}
- {names: [killing blow, смертельный удар, zabójczy cios], blows: killing_blow}
- {names: [armour piercing, armor piercing], blows: armour_piercing}
- {names: [armour bane], blows: armour_piercing, rough: true}
- {names: [flaming attack], blows: flaming}
- {names: [magical attack], blows: magical}
- {names: [strike first, strikes first, always strike first, always strikes first], blows: strikes_first}
- {names: [strike last, strikes last, always strike last, always strikes last], blows: strikes_last}
- {names: [impact hit, scythed wheel], trait: impact_hits, rough: true}
- {names: [marksman, sniper], trait: marksman, rough: true}
- {names: [lance, кавалерийское копьё, кавалерийские копья, лэнс, лэнсы, kopia, kopie, lanca], blows: lance}
- {names: [spear, thrusting spear, копьё, копья, włócznia, włócznie], blows: spear}
- {names: [cavalry spear], blows: spear, rough: true}
- {names: [pike, пика, пики, pika, piki], blows: pike}
- {names: [halberd, алебарда, алебарды, halabarda, halabardy], blows: halberd}
- {names: [flail, цеп, цепы, cep, cepy], blows: flail}
- {names: [great weapon, great axe, greatsword, great sword, two handed weapon, double handed weapon, двуручное оружие, broń dwuręczna], blows: great_weapon}
- {names: [two hand weapon, additional hand weapon, extra hand weapon, two weapon, парное оружие, dwie bronie], blows: two_weapons}

# Protection
- {names: [light armour, light armor, лёгкий доспех, лёгкие доспехи, лёгкая броня, lekkie zbroje, lekki pancerz, lekka zbroja], save: 6, armour: light}
- {names: [heavy armour, heavy armor, тяжёлый доспех, тяжёлые доспехи, тяжёлая броня, ciężkie zbroje, ciężki pancerz, ciężka zbroja], save: 5, armour: heavy}
- {names: [full plate armour, full plate armor, full plate, plate armour, gromril armour, chaos armour, латы, zbroja płytowa], save: 4, armour: heavy}
- {names: [shield, щит, щиты, tarcza, tarcze], words: [shield], shield: 1}
- {names: [barding, конский доспех, kropierz, ladry], words: [barding, barded], barding: 1}
- {names: [armoured hide, scaly skin, natural armour], hide: 1}
- {names: [thick hide, thick skinned], trait: thick_hide, rough: true}
- {names: [ward, ward save], sets: ward, usual: 6}
- {names: [regeneration, regenerate, регенерация, regeneracja], trait: regeneration}
- {names: [magic resistance], trait: magic_resistance}

# Missile weapons
- {names: [bow, warbow, лук, луки, łuk, łuki], words: [bow], weapon: {kind: bow, range: 24, strength: 3}}
- {names: [short bow, shortbow, короткий лук, короткие луки, krótki łuk, krótkie łuki], weapon: {kind: bow, range: 16, strength: 3}}
- {names: [long bow, longbow, длинный лук, длинные луки, długi łuk, długie łuki], words: [longbow], weapon: {kind: bow, range: 30, strength: 3}}
- {names: [crossbow, арбалет, арбалеты, kusza, kusze], words: [crossbow], weapon: {kind: other, range: 30, strength: 4}}
- {names: [repeater crossbow], weapon: {kind: other, range: 24, strength: 3, shots: 2}}
- {names: [handgun, musket, arquebus, аркебуза, аркебузы, пищаль, пищали, мушкет, мушкеты, rusznica, rusznice, muszkiet, muszkiety], words: [handgun], weapon: {kind: other, range: 24, strength: 4}}
- {names: [pistol, brace of pistol, пистолет, пистолеты, pistolet, pistolety], weapon: {kind: thrown, range: 8, strength: 4}, rough: true}
- {names: [sling, праща, пращи, proca, proce], weapon: {kind: other, range: 18, strength: 3}}
- {names: [javelin, дротики, oszczep, oszczepy], weapon: {kind: thrown, range: 8, strength: 3}}
- {names: [throwing axe], weapon: {kind: thrown, range: 6, strength: 4}}
- {names: [throwing knife, throwing knives, throwing weapon], weapon: {kind: thrown, range: 6, strength: 3}}

# War machines
- names: [bolt thrower, баллиста, balista]
  words: [bolt thrower, ballista, chukka]
  weapon: {kind: machine, range: 48, strength: 6, damage: D3, ignores_save: true}
  rough: true
- names: [stone thrower, катапульта, katapulta]
  words: [stone thrower, catapult, trebuchet, mortar, lobba, lobber]
  weapon: {kind: machine, range: 60, strength: 4, hits: D6, ignores_save: true, misfire: true}
  rough: true
- names: [cannon, great cannon, пушка, działo, armata]
  words: [cannon]
  weapon: {kind: machine, range: 48, strength: 10, hits: D3, damage: D3, ignores_save: true, misfire: true}
  rough: true
