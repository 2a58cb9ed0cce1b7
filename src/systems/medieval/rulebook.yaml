title: Composure, support and command
credit: After a Russian-language set of morale rules for medieval battles, author unknown.
measure: centimetres

settings:
  grades:
    militia: {test: 6, losses: 1, out_of: 4, melee: -1}
    recruit: {test: 5, losses: 1, out_of: 3, melee: -0.5}
    regular: {test: 4, losses: 1, out_of: 2, melee: 0}
    mercenary: {test: 4, losses: 1, out_of: 2, melee: 0}
    veteran: {test: 3, losses: 3, out_of: 5, melee: 0.5}
    guard: {test: 2, losses: 2, out_of: 3, melee: 1}
  support_range: 30
  greater_mass: 1.5
  rite_cycles: 5
  shooting_window: 2
  melee_window: 3
  heavier_attack_odds: 1.5
  overwhelming_odds: 3
  support_bonus: 1
  easiest_test: 2
  hardest_test: 6
  recovery_cycles: 4
  remnant_percent: 33
  remnant_penalty: 2
  flight_cycles: 2
  active_defence: 4
  voice_range: 50
  demoralised_penalty: 1
  victorious_wins: 2
  bonus_per_win: 0.5
  promotion_percent: 50
  guard_games: 3
  threat_range: 30
  feint_range: 60
  rout_dismays: true
  safe_range: 60
  sight: 300
  foot_move: 15
  heavy_foot_move: 10
  horse_move: 30
  knights_move: 25
  charge_percent: 50
  rough_percent: 75
  difficult_percent: 50
  free_turn: 45
  weights: {light: 0, medium: 1, heavy: 2, knights: 3}
  charge_bonus: 1
  flank_bonus: 1
  rear_bonus: 2
  fieldworks_bonus: 1
  wall_bonus: 2
  uphill_bonus: 1
  mounted_at_fieldworks: 2
  front: 20
  front_percent: 66
  figures_per_kill: 10
  greatest_margin: 4
  greatest_loss_percent: 60
  figures_per_die: 2
  kill_light: 5
  kill_others: 6
  heavy_armour: 1
  knights_armour: 2
  piercing: 1
  volleys: {bow: 6, thrown: 3, other: 8}
  shooting_arc: 60
  cut_down: 5
  ride_down: 4
  collapse_percent: 50
  company_collapse_percent: 70
  prices:
    melee: {base: 0.527, blows: 0.257, charge: 0, pursuit: 0, figures: 0.086, endurance: 0.444, shelter: 0, nerve: 0,
            steadiness: 0.759, resolve: 0.494, obedience: 0, pace: 0.245, weight: 1.409, riding: -0.189,
            knights: -0.002, lance: -0.003, mercenary: -0.167}
    presence: {base: -0.176, figures: 1.261, endurance: 0.626, steadiness: 1.108, pace: 0.376, riding: -0.33}
    missiles: {base: -1.181, volley: 1.044, range: 1.237, supply: 0.088, arcing: 0.939, standing: -1.115,
               riding: -0.637}
    support: {base: 1.507, support: 0.31}
    command: {base: -0.795, voice: 0.422}

rules:
  M1:
    title: Grades
    source: From worst to best, troops are militia, recruits, regulars or mercenaries, veterans, and guard.
  M2:
    title: Arms and weights
    ruling: >-
      A unit is foot, horse or mounted knights, and light, medium or heavy, with knights above all three. Unless
      stated, it is 20 figures of medium regular foot.
  M3:
    title: Stages
    source: At any time a unit is advancing, standing, retreating or fleeing.
    ruling: >-
      On the field, a unit in good order is advancing if its latest move took it toward the enemy, and otherwise
      standing. In melee, losing a round leaves it standing, and winning one advancing.
  M10:
    title: Moral support
    source: >-
      A unit takes heart from heavier friends or a greater mass of them within 30 cm on a flank, though foot take none
      from mounted knights. It also does from being in a general advance or an attack, a fight won, a camp or fortress
      nearby, fieldworks before it, the commander in chief's presence, a rite (for five cycles) and, if foot,
      dismounted knights in its ranks.
    ruling: >-
      Several supports are no better than one. Nearby is 30 cm. A greater mass is more than half as many again.
      Knights are no heavier than other knights, and so support them only as a greater mass. An advance is general when
      most of the side's units are in it. A camp or fortress belongs to the side in whose half it lies. Fieldworks
      shelter a unit that is on them or up to 3 cm behind, unless it is attacking.
  M11:
    title: Critical losses
    source: >-
      Losses are critical at a share of the unit between a quarter and two thirds, suffered over two cycles of shooting
      or three of melee.
    ruling: The two kinds are not added together. The share is of the figures mustered, and grows with the grade.
  M12:
    title: Critical threats
    source: >-
      So are an attack by heavier troops more than half as many again; a charge of knights, for foot; being outflanked;
      an enemy behind; friends destroyed nearby; the commander's death; a lance's loss of its knight, though his squire
      stays; and numbers that the umpire finds overwhelming.
    ruling: >-
      Three to one overwhelms, unless the umpire differs, though not an attacker who has yet to lose a round. In a
      battle, no event or loss is tested for twice. A flank or the rear is threatened by an enemy that touches it, or
      that is free, faces the unit and is within 30 cm. A charge of knights may be one that meets the foot's own.
      Friends are close by within 30 cm, and those that break or
      surrender count as destroyed. A squire dies where his knight fell, and spares the rest of the lance the blows
      of M44.
  M13:
    title: The test
    source: >-
      A test is one D6, and its scale depends on the unit's grade and support. Losses have a table of their own.
    ruling: >-
      Both tables are lost, so one scale serves for all. On a D6 militia need 6, recruits 5, regulars and
      mercenaries 4, veterans 3 and guard 2. Support takes off one, providence is applied, and the result is kept
      between 2 and 6.
  M14:
    title: Providence
    source: Divine providence sways morale.
    ruling: The umpire or the scenario makes tests one easier or one harder.
  M15:
    title: Composure
    source: >-
      A unit in a critical situation tests when the cycle ends. It obeys in full if it passes, and otherwise falls a
      stage. The umpire may vary this when the battle turns sharply.
    ruling: Many causes still bring a single test. No unit flees but by failing one while it is retreating.
  M16:
    title: Halted and retreating units
    source: >-
      Units halted by a test, and those in retreat, test each cycle. With support, a retreat goes behind the line or to
      other shelter, and the unit is fit to act four cycles later.
    ruling: >-
      Passing a test ends the halt or the retreat at once, with support or without. The four cycles are only a limit,
      for a supported unit that has neither passed nor fled by then. A halted unit may shoot, but not move. A remnant,
      which is a unit with 33% of its mustered figures or fewer, also tests each cycle, and its test is two harder.
  M17:
    title: Flight
    source: >-
      A unit in flight may test only in safety, unpursued. A pass stops it, demoralised. Two cycles of unbroken flight
      take it off the field.
    ruling: It leaves without a last test. It is safe with no free enemy in sight within 60 cm.
  M18:
    title: Encirclement
    source: A surrounded unit tests each cycle and surrenders on a failure.
    ruling: >-
      This stands in place of M15 to M17. A unit is surrounded when enemies touch it on opposite sides and it has no
      open way out: no room beside it, or a free enemy within 30 cm of that room.
  M19:
    title: Active defence
    source: >-
      Regulars, veterans and guard who fail while attacking, shooting or defending roll another D6. With 4 or more they
      fight on for half the cycle; with less they yield at once and never roll again. Units in flight do not roll, nor
      do shooters whom knights charge. Shooters roll singly.
    ruling: >-
      Singly means a die for each figure. The bar applies to this roll only, and lasts for the game. In the next cycle
      a unit that resists does half its harm, and if retreating goes half a move after the melee. One that does not
      resist does no harm, and if retreating turns its back at once.
  M20:
    title: Carried away
    source: Valour, a duel, an inviting attack, pursuit or plunder can carry a unit away, and it must test to obey.
    ruling: >-
      On a failure it carries on. A fleeing enemy or an open camp within a move tempts anyone. Knights are also tempted
      by other knights, an open flank, and any enemy that they could charge. It tests as each of its moves begins.
      A camp is open with no steady defender in it, and does not tempt a unit that has once left off plundering.
      A feigned flight (H10) is meant to be seen, and tempts any unit that faces it within 60 cm. Those who feign it
      fear no enemy in the flank or rear until he touches them.
  M21:
    title: Orders
    source: >-
      Orders come from the commander in chief's voice within 50 cm, from the detachment's officer, or from the plan
      written beforehand.
    ruling: >-
      A unit that hears neither man keeps to the plan, or with none makes for any edge that it is named to leave by.
      A detachment is a `company`, and its officer's voice carries as
      far as the commander's. A wing with a commander of its own is a detachment too, and he reaches all of it. In an
      army that names no leader, each unit with no written plan has its own officer. A new plan is an order, and
      reaches only those who hear one.
  M22:
    title: Orders to knights
    source: Knights must pass the test of M20 to take an order, and act on it a cycle late.
    ruling: >-
      One test serves for the cycle. Knights who fail ride at the nearest enemy in their next move. Those who obey
      charge any enemy that has come to stand in their way. With no order pending they keep to their plan, which needs
      no test. A new plan lags and is tested as any order is, but for their first, if it is given in the first cycle.
  M30:
    title: Demoralised
    source: A demoralised unit fights at -1 until the game ends.
  M31:
    title: Victorious
    source: A second fight won makes a unit victorious, with half a point in melee for each win in this game.
    ruling: Two wins are thus worth +1, and the penalty of M30 is set against it.
  M32:
    title: Promotion
    source: >-
      A victorious unit that keeps half its figures starts the next game a grade higher. Guard is reached only after
      three such games.
    ruling: Recruits rise to regulars and mercenaries to veterans. All of a veteran's such games count towards guard.
  M40:
    title: The cycle
    ruling: >-
      One side moves and then the other, and they take turns to be first. Both then shoot, every melee is fought, and
      the tests are taken. A scenario's `turns` are cycles. Units see 300 cm.
  M41:
    title: Moving
    ruling: >-
      Foot move 15 cm, heavy foot 10, horse 30 and knights 25. Only a charge or a flight goes further, by half. Rough
      ground leaves three quarters of a move and difficult ground half. Turning 45 degrees is free, and each further
      90 or part costs a quarter. Light troops may evade a charge by one move, once in a cycle. Riders in good order
      who are charged in front, and are not yet in melee, meet it with a charge of their own.
  M42:
    title: Melee
    ruling: >-
      Each pair in contact rolls a D6 apiece. Weight adds 0, 1 or 2, and 3 for knights; grade adds from -1 to +1; M30
      and M31 apply. Charging, a flank and defending fieldworks each add 1, and the rear 2. Nobody has the charge
      against fieldworks, where riders also lose 2, nor have riders against troops on difficult ground. Any
      defended obstacle counts as fieldworks (H18), but a wall adds 2, not 1. The higher ground adds 1 (H17). For each
      whole point of the margin, from one to four, the winner kills a figure for each ten of its own or part. At most
      20 count, or 66% of a larger unit, and a unit shares its figures among its enemies.
      No figure kills twice in a round, and no more than 60% of the loser's fall, rounded up.
      A tie costs each one figure. A fight is won when the enemy retreats, flees,
      surrenders or dies, but not by a unit that has just been beaten, nor twice running against the same enemy.
  M43:
    title: Shooting
    ruling: >-
      Each two figures roll a D6, or each four against cover, and kill light troops on 5 or more and others on 6.
      Armour makes that one harder against heavy troops and two against knights, less one for a weapon of the kind
      `other`, such as a crossbow. A 7 is a 6 and then 4 or more, and an 8 a 6 and then 5 or more. A bow has 6 volleys,
      a thrown weapon 3 and any other 8, unless the unit's `weapon.volleys` differs. Foot
      shoot within 60 degrees of their front, and riders all round. Only bows shoot over friends, a weapon of the kind
      `other` cannot move and shoot, and nobody shoots into or out of a melee. Shooting needs no order from afar.
  M44:
    title: Giving ground
    ruling: >-
      A retreat is one move and a flight a move and a half. Whoever is fighting a unit when it turns its back, or
      reaches one in flight, rolls a D6 for each two figures and kills on 5 or more, or 4 for riders against foot.
      It rolls no more dice than its prey has figures.
  M45:
    title: Leaders and duels
    ruling: >-
      When a unit with the commander in chief, or a lance with its knight, loses figures in a cycle, he falls on a D6
      no higher than the whole sixths of the unit that were lost. Knights carried away against knights open with a
      duel. The challenger wins on 4 or more, one easier or harder for a better or worse grade, and the loser's unit
      loses a figure, which in a lance is its knight.
  M46:
    title: Collapse
    ruling: >-
      An army that has half of its points destroyed, surrendered, fled or fleeing at the end of a cycle collapses and
      loses. With `army_morale: company`, the company rules decide this instead, until it has lost 70%.
