title: Regiments, morale and psychology
credit: After a Russian-language set of house rules for fantasy battles, author unknown.

settings:
  break_trigger: wounds
  break_penalty: results
  pursuit_losses: models
  terror_failure: halt
  terrain_rounding: penalty
  infantry_size: {fewest: 10, most: 30, fewest_elite: 5, most_elite: 20}
  mounted_size: {fewest: 5, most: 20, fewest_elite: 5, most_elite: 10}
  ogre_size: {fewest: 3, most: 9, fewest_elite: 3, most_elite: 6}
  large_size: {fewest: 2, most: 6, fewest_elite: 2, most_elite: 6}
  infantry_front: 10
  mounted_front: 5
  large_front: 3
  monster_front: 1
  leader_bonus: 1
  standard_bonus: 1
  musician_bonus: 1
  banner_range: 12
  character_attackers: 3
  morale_cap: 10
  general_fallen: 2
  ruler_fallen: 3
  character_composure: 1
  models_per_bonus: 5
  numbers_cap: none
  flight_dice: 2
  mounted_flight_dice: 3
  panic_percent: 25
  panic_range: 6
  terror_range: 12
  hatred_morale: 10
  bloodless_rounds: 3
  parting_distance: 1
  breakthrough_dice: 2
  flank_bonus: 1
  rear_bonus: 2
  uphill_penalty: 1
  obstacle_penalty: 1
  wall_penalty: 2
  uphill_bonus: 2
  obstacle_bonus: 2
  rough_heavy_percent: 25
  difficult_heavy_percent: 50
  difficult_percent: 25
  skirmish_penalty: 1
  turn_step: 45
  free_turn: 90
  front_arc: 45
  turn_penalty: 1
  flank_arc: 135
  long_range_penalty: 1
  soft_cover: 1
  hard_cover: 2
  large_target_bonus: 1
  bow_volleys: 2
  day_sight: 72
  fighters_earn: [battle_hardened, weapon_masters, shield_wall, strikes_first, armour_piercing, swift]
  shooters_earn: [marksman, battle_hardened, armour_piercing]
  prices:
    melee: {base: -0.621, blows: 0.495, charge: 0.458, wounds: 0.726, bulk: 0.229, hardiness: 0.868, protection: 0.304,
            nerve: 0.27, composure: 1.072, colours: 0.198, quickness: 0.125, obedience: 2.022, pace: 1.102, footing: 0,
            flying: 0.198, all_round: 0.251, single: 0.193, joining: -0.588, monstrous: -0.274, berserk: -0.378,
            riding: 0.192, light: -0.061}
    missiles: {base: -1.066, volley: 1.021, range: 1.418, shooting_pace: 0.035, blows: 0.148, wounds: 0.311,
               hardiness: 0.212, protection: 0.13, nerve: 0, composure: 1.103, obedience: 2.251, arcing: 0.039,
               machine: 0.315, berserk: -2.028, riding: -0.413}
    presence: {base: 1.521, bulk: 0, hardiness: 1.033, protection: 0.636, nerve: 0, composure: 0.899}
    hero: {base: 2.446, hero: 1, prowess: 1.114, bulk: 1.056, mail: 2.126, commanding: 0.912}
    powers: {base: -0.857, spells: 1.052, range: 2.034, wounds: 0.326}
    support: {base: 1.953, support: 0.789}
    command: {base: 0.107, banner: 0.506}

# `source` restates what the original says. `ruling` is ours, where the original is silent or unclear.
rules:
  F1:
    title: Units
    ruling: >-
      Every model of a unit has the same profile. Cavalry and light cavalry are mounted. Armour matters only to
      terrain; protection comes from `save`. A unit that gives no `models` has ten, or one if it is a monster or a
      character, and it cannot have more than it mustered.
  F2:
    title: Legal sizes
    source: >-
      Core infantry musters 10 to 30 models and special or rare infantry 5 to 20. For riders the figures are 5 to 20
      and 5 to 10, for ogres 3 to 9 and 3 to 6, and for large creatures 2 to 6.
    ruling: Monsters and characters come singly. Any other size earns a warning but still plays.
  F3:
    title: Footprint
    source: >-
      Most units cover 3 by 2 inches. Infantry of more than 15 and riders up to 10 cover 4 by 3; more riders cover 5
      by 4.
    ruling: The longer side faces front, losses do not shrink it, and a character always covers 3 by 2.
  F4:
    title: Bodyguards and all-round formations
    source: >-
      A bodyguard stands in a square of 2.5 inches with neither flank nor rear, moves in any direction without
      turning, and is stubborn. Some other troops use the same formation.
    ruling: The square replaces any other footprint. `all_round` gives the square without the stubbornness.
  F5:
    title: Fighting front
    ruling: >-
      Ten infantry fight at once, or five riders, three ogres or large creatures, or one monster, unless the unit
      gives its own `front`. Rear ranks replace the slain immediately. Every model may shoot.
  F6:
    title: Command group
    source: A leader adds 1 to morale. A standard and a musician each add 1 to the melee result.
    ruling: They are the last to fall.
  F7:
    title: Generals, lords and the army banner
    source: The general or a lord is stubborn, makes his unit so, and has an army banner.
    ruling: >-
      So does a ruler. The source gives the banner no effect, so we let friends within 12 inches of it try a failed
      break test again. A banner in flight steadies nobody.
  F8:
    title: Characters in regiments
    ruling: >-
      A character `with` a regiment goes where it goes, flight included, fights with his own profile, and lends it
      F7. Shots cannot pick him out. Each enemy in contact turns half its fighting models on him, three at most; an
      enemy character always does. He shares the regiment's tests. Joining or leaving takes his move, and if the
      regiment dies he is left standing alone, out of the melee.
  F10:
    title: Morale tests
    ruling: >-
      Roll 2D6 and pass on the unit's morale or less; two ones always pass. With its leader a unit's morale is at
      most 10, and penalties come off after that.
  F11:
    title: A fallen general
    source: >-
      The death of the general costs the whole army 2 morale, and that of the ruler 3. Characters lose 1 less.
    ruling: The two do not add up. One who merely leaves the field has not fallen.
  F12:
    title: Break test
    source: >-
      The side that lost more wounds in a round tests its morale, less 1 for each wound of the difference. It flees
      if it fails, and gives its own depth of ground if it passes. Every full five models left add 1 to a unit's
      result, except for skirmishers.
    ruling: >-
      A result is wounds dealt plus the bonuses for numbers, F6 and F34. The penalty is the amount by which the
      enemy's result is higher, and a better result earns nothing. With `break_trigger: result`, the lower result
      tests instead. `break_penalty: wounds` is the other way to read the source: the enemy's bonuses do not count, and
      the unit's own add to its morale, so ten models that lost 3 wounds to 2 test on 7 - 1 + 2. `numbers_cap` limits
      the bonus for numbers.
  F13:
    title: Who cannot be broken
    source: >-
      Single models, terrifying units and stubborn ones never test. Stupid units test only against terror.
    ruling: >-
      That includes a terrifying character in the enemy's ranks. The immune and unshakeable never test.
      All but the unshakeable still give ground, and the winner follows up. A loser with no room for the whole distance
      stays, and a winner with no room to follow is out of the melee.
  F14:
    title: Flight and pursuit
    source: >-
      Each turn a fleeing unit runs 2D6 inches from the threat, or 3D6 if mounted, and so does its pursuer. When
      caught it loses a model for each of the pursuer's attacks, and the rest keep running.
    ruling: >-
      The pursuer catches it by rolling at least its roll plus the gap, which is nil after a melee. Attacks are those
      of the fighting front, doubled by madness or frenzy. The first dash is straight away from the threat and later
      ones make for the nearest edge that does not lead toward the enemy, round obstacles and at no cost for turns or
      ground. A charge at a fleeing unit is a pursuit. A pursuer stops short of any enemy, and one still in another
      melee cannot go. In each of its later turns it may charge its quarry again at any distance, and must if F24 to F26
      compel it. If the quarry has just run on, only the pursuer rolls, and needs the gap that is now between them. The
      pursuit ends when the quarry rallies or is lost to sight, or when a turn goes by without a roll. With
      `pursuit_losses: wounds`, each attack takes a wound.
  F15:
    title: Rally
    source: >-
      A fleeing unit may test to rally, and runs on if it fails. Nobody pursues it off the field, and what becomes of
      it is decided afterwards.
    ruling: >-
      It tests as each of its turns begins. If it rallies it spends the turn facing about. Off the field it is
      recorded as fled.
  F16:
    title: Retreat
    source: A unit that can panic may choose to retreat, and is then fleeing.
    ruling: It may do so as its move or when charged, but never from a melee.
  F17:
    title: Panic
    ruling: >-
      A unit out of melee tests, at most once a turn, when a quarter of its models are shot in one turn or a friend
      within 6 inches is destroyed or broken. It flees if it fails. Immune, unshakeable, stubborn, terrifying and
      stupid units never panic, and the cold-blooded do not panic at their own losses.
  F20:
    title: Fear
    source: Whoever starts a melee with a fearsome unit tests once. Fearsome units do not fear each other.
    ruling: A unit that fails needs a natural 6 to hit in that round.
  F21:
    title: Terror
    source: >-
      Terror is tested for in every round of melee, every turn within 12 inches, and before every volley at it; a
      failed volley is not loosed. Fearsome and stupid units feel it as plain fear. Terrifying units fear nothing.
    ruling: >-
      The test within 12 inches is taken once, out of melee, for the nearest terror that the side can see. A unit that
      fails cannot charge or come closer that turn, or with `terror_failure: flee` it runs.
  F22:
    title: Immune, unshakeable and stubborn
    source: >-
      Immune units take no test of psychology. Unshakeable ones are immune and never give ground. Nothing breaks or
      frightens the stubborn.
    ruling: Immunity covers break tests and stupidity too.
  F23:
    title: Stupidity
    source: Stupid units roll a D6 every turn, and are afraid of terror alone.
    ruling: Out of melee, a 1 leaves them idle and a 2 sends them straight ahead for half a march.
  F24:
    title: Hatred
    source: >-
      Against what it hates a unit feels no fear, has morale 10 whatever its losses, rolls its first misses again, and
      always pursues.
    ruling: >-
      The 10 is for break tests only, and nothing but F11 modifies it. The second roll is in the first round. `hatred` is of
      every enemy, and `hates` of those with one of the tags.
  F25:
    title: Madness
    source: >-
      Mad units are stubborn, have double attacks, always pursue, and charge any enemy that they see within reach.
      From the army's first line they run at the enemy.
    ruling: A unit is in the first line when no steady friend stands in its lane toward the enemy's edge.
  F26:
    title: Frenzy
    source: >-
      Frenzy is madness with fearlessness in place of stubbornness. It ends for good when the unit breaks or panics.
    ruling: A unit with both doubles its attacks once.
  F27:
    title: Cold blood
    source: The cold-blooded feel neither fear nor terror, and their losses do not weigh on their morale.
    ruling: They drop the whole penalty of F12, but not that of F11.
  F28:
    title: Monsters
    source: A monster with no rider tests its morale every turn.
    ruling: >-
      Not in melee, and not if immune or unshakeable. On a failure a D6 decides: it quits the field on 1, makes for the
      nearest enemy on 6, and otherwise does nothing.
  F30:
    title: Hitting, wounding and saving
    ruling: >-
      The better `melee` hits on 3+, one that is less than half the enemy's on 5+, and any other on 4+. Equal strength
      and toughness wound on 4+, a step easier or harder for each point between them, from 2+ to 6+; toughness four or
      more above strength cannot be wounded. Strength over 3 worsens the save point for point. The ward follows and is
      never modified. Neither is better than 2+. Wounds finish one model before they start on the next, and any
      beyond the last are not counted.
  F31:
    title: Order of blows
    ruling: >-
      A round is fought in each side's turn, fear tests first. A charger strikes first in its first round; otherwise
      initiative decides, and a tie strikes at once. The dead do not strike. A unit with several enemies divides its
      front among them, and each pair counts its own rounds. In such a melee the sides compare total wounds and their
      best bonuses, and every unit of the loser tests. Each that stands gives ground, away from the enemy on its front
      or else from its first. A winner follows unless another enemy holds it or there is no room, and then those two
      no longer fight. Three bloodless rounds part the fighters by an inch.
  F32:
    title: Charges, and who cannot strike back
    source: A unit that was running, or is taken in the rear, does not return the blow.
    ruling: >-
      This lasts one round, and does not apply to the charger's own run. A charge is a run into contact; its target
      holds or retreats. A pursuit, or a charge whose target runs away, leaves the unit as exposed as any other run.
  F33:
    title: Breakthrough
    source: >-
      A charger that wipes out its enemy in the first round may march on 2D6 inches, once a turn. Ground slows it but
      morale does not, and it may attack only hand to hand. The mad and the frenzied always go.
    ruling: >-
      Turns cost as usual. A fresh enemy is fought at once, with the usual fear test; one that has fought this turn is
      fought in the next.
  F34:
    title: Flank and rear
    ruling: >-
      Striking a flank is worth 1 to the result and the rear 2, except against F4's square. After the round, a unit
      with no other enemy turns to face its attacker; one with more stays as it is, and the bonus goes on.
  F35:
    title: The ground in melee
    ruling: >-
      A unit takes 1 from its rolls to hit when it fights uphill (H17). It takes 1 more across a defended obstacle, or 2
      at a wall (H18). A 6 still hits. A charger that takes any of these does not get the first blow. The higher ground
      adds 2 to the result, and so does an obstacle or wall.
  F40:
    title: March and run
    source: A unit marches its `move`, and runs twice as far.
  F41:
    title: Bad ground
    source: >-
      Rough ground costs heavy armour a quarter of its move. Difficult ground costs it half, and others a quarter.
      These are rounded down. Skirmishers lose an inch, whether they march or run.
    ruling: >-
      On difficult ground the inch replaces the share, and rough ground never costs them more. The worst ground under
      the unit's centre counts for the whole move. `terrain_rounding` rounds down either the loss or what remains.
  F42:
    title: Turning
    source: >-
      Every 45 degrees takes a quarter of the move. Infantry turn where they stand and riders wheel. Light cavalry
      have one free turn of up to 90 degrees.
    ruling: >-
      All of a move's turns are added up, and any part of 45 degrees costs a quarter of what the ground leaves. Riders
      that only turn pivot on their inner front corner.
  F50:
    title: Moving and shooting
    source: >-
      Archers and axe throwers may shoot after a march, or after a run if mounted. Other shooters must stand, or may
      march if mounted.
    ruling: Any thrown weapon counts as an axe. There is no shooting by or at a unit in melee.
  F51:
    title: Turning to shoot
    source: >-
      Shooting more than 45 degrees off the front takes a turn. One turn of 45 degrees is allowed, at -1 for all but
      bows, and the unit moves no more.
    ruling: >-
      Nor may it have moved before. A turn on the spot that was ordered counts as one that the shot brings, so after
      more than 45 degrees there is no shot. A turn made on the move cannot bring a target into the arc, except for
      the free turn of light cavalry. F4's square shoots all round. The angle is to the target's nearest part.
  F52:
    title: Shooting to the flank
    source: Half of a mounted unit may shoot to its flank, at the price of half its move. The other half does not attack.
    ruling: >-
      The half is rounded down. The target must lie over 45 and up to 135 degrees off the front, and the unit does not
      turn.
  F53:
    title: Rolling to hit
    source: Long range and soft cover are each -1, hard cover is -2, and a large target +1.
    ruling: >-
      A shot needs 7 less `shooting`, and never better than 2+. Beyond half range is long. Large creatures, monsters
      and `large_target` units are large. To roll 7, 8 or 9, a 6 must be followed by 4+, 5+ or 6; 10 cannot be rolled.
  F54:
    title: Friends in the way
    source: A friendly unit blocks a shot, except that bows at long range loft their arrows over it.
  F55:
    title: Two volleys
    source: Bows that have not moved shoot twice at short range.
    ruling: Turning or a flank shot forfeits the second volley.
  F60:
    title: Day and night
    source: >-
      Sight is 72 inches by day. At night it is the unit's initiative: doubled by light, tripled for natives of the
      ground, and quadrupled by both. The unseen cannot be shot.
  F61:
    title: Hiding
    source: >-
      Scouts and man-sized troops hide in scrub, forest, ruins, buildings and fortifications. Bigger ones hide in
      forest, ruins, and whatever they can enter.
    ruling: Infantry is man-sized. Hiding in play takes the unit's move, and no enemy that it knows of may be watching.
  F62:
    title: Finding the hidden
    source: >-
      A hidden unit shows itself by doing anything, or by coming into view. An enemy within twice its own initiative
      tests that initiative to find it, and while it keeps still only that enemy sees it.
    ruling: >-
      The searcher rolls a D6 as its turn begins, and needs its initiative less the concealment. A 1 always succeeds
      and a 6 never does. The search goes no further than F60's range, but terrain does not stop it, and within that
      reach the finder keeps the unit in sight.
  F63:
    title: Blundering
    source: A unit that walks into an unseen enemy strikes last, unless that enemy was running or facing away.
    ruling: Such an enemy does not strike back in that round, as in F32.
  F70:
    title: Veterans
    ruling: >-
      In a war, units earn traits by experience (W5). Those who fight from afar have a list of their own.
