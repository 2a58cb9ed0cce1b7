title: The solo opponent
credit: >-
  After a Russian-language text that is very probably Graywinter's solo rules, of which the court Spades, the Clubs and
  two options survive.

settings:
  support_distance: 12
  ward_reach: 12
  flank_guard_distance: 3
  take_the_blow_distance: 6
  post_distance: 3
  clear_advantage: 1

rules:
  K1:
    title: The deal
    ruling: >-
      Each side has a deck of 54, and opens another when it holds no card that a unit could keep. A unit draws one card
      unless the scenario gives its `card`. The suit is its role, and its manner is low for 2 to 5, middle for 6 to 10 and
      court for the rest. The deal suits the troops: most foot draw Hearts, horse and monsters Diamonds, and shooters
      Spades, which are mostly harriers in attack and sentries if told to hold. Clubs go to a quarter of an army at most,
      and only to common troops outside its dearest third that have a fitting ward near and no place in a line that holds.
      With `deal: blind` any card may come, as from a real deck, and a joker takes the card of the nearest friend. The
      enemy learns a card when he first sees its unit act.
  K2:
    title: Following the list
    ruling: >-
      Whatever the rules compel comes first. Otherwise a unit carries out the first line of its list that applies and
      is legal. One that can still shoot afterwards does so. The lists of K14 to K21 act within the unit's plan: they make
      no charge that it forbids, and a unit is bound by it (H12) unless its wing is attacking and has come to grips.
      Knights who have one of those lists are left to their plan. A unit pursues by choice only if its plan is to attack or
      outflank, and never if it is a Club with a ward or has an edge to make for. Whatever its card, a war machine or baggage stays put.
      A machine or a caster takes the target that is worth most in points. A lone character does as H13 says,
      unless he has a Diamond and is neither the general nor a caster. A unit that
      would win the battle by leaving the field makes for that edge. One that is named to do so keeps out of reach of a charge,
      or waits, while it has time; and its enemies charge it and shoot at it first.
  K3:
    title: Wards
    source: >-
      Clubs guard headquarters, elite and heavy units, each of which gets one guard before any has two. A Club picks a
      near and fitting ward as it deploys, and stays within 12 inches of it.
    ruling: >-
      Headquarters come first, with any unit that is named to leave the field, then elite, then heavy. Clubs pair with the
      nearest. A Club is never a ward. It
      may stray in a charge that its list calls for. If its ward is lost it picks again, and with no ward to be had it
      plays as a Heart.
  K4:
    title: Change of heart
    source: With `change_of_heart`, a unit that recovers from a retreat takes a fresh card.
    ruling: So does one that rallies from flight.
  K5:
    title: Two cards
    source: With `two_cards`, one card gives a unit's role and a second its manner.
    ruling: The role goes by the first card's suit, and the manner by the second card's rank.
  K6:
    title: Taking the blow
    source: With `take_the_blow`, a court Club within 6 inches may bear its ward's casualties.
    ruling: It always does, from shots and in melee, but never gives its last model.
  K7:
    title: Seeking, drawing again and evading
    ruling: >-
      With no enemy in sight a unit goes to where one was last seen, or else to an objective, or else toward the
      enemy's edge. A unit that cannot shoot does not keep a Spade. A unit whose list would have it withdraw evades a
      charge that it cannot stop, which in `fantasy` is to retreat by choice.
  K8:
    title: Plans at a real table
    ruling: >-
      With no map, a wing that is given no plan chooses by its troops. The reserve supports. An army that is two fifths
      shooters, and has twice the enemy's, holds for a third of the battle or until a melee begins. A small wing of horse
      outflanks in the first half, if its side has more horse. All others attack. A unit whose list follows the plan makes
      no charge while it waits or feigns flight. If it holds, it charges only an enemy who is fighting the friend beside
      it; in support, one who is fighting a friend or could charge one; and while it outflanks, a flank, a rear, or an
      enemy who is about to charge it. A plan's place to go to is left out. A game with no stated length is planned
      as one of six turns.
  K9:
    title: The cards alone
    ruling: >-
      Under `rules: cards` the miniatures are played by any other rules, and a unit says only whether it `shoots`, whether
      it is `mounted`, and its `worth`. The units are taken to stand in line as they are listed, from their left flank to
      their right, and form their wings accordingly (H9). If no unit says more than its name, there is nothing for a
      card to suit, and the deal is blind (K1).
  K10:
    title: Court Spades, marksmen
    source: >-
      They take up a position in cover. (1) `charge` only an enemy that began within 12 inches or bares a flank, and
      only if a friend is within 12 of it, or holds its front while they take that flank. (2) `withdraw` as far as they
      can, or evade, from a charge that they cannot stop. (3) `shoot_costliest` enemy in range. (4) `advance_in_cover`
      only if a friend is within 12 of the target. (5) `take_cover`.
    ruling: >-
      The order of the lines, here and in every list. They decline a `hopeless` charge, which is likelier to break them
      than the enemy; on the field, that is one whose first round they expect to lose. A charge cannot be stopped if
      the enemy has a clear advantage. Before they shoot, they take any cover within a move that keeps a target in
      range.
  K11:
    title: Low Clubs, guards
    source: >-
      (1) `join_fight` at the ward's side. (2) `return_to_ward` from beyond 12 inches. (3) `charge` an enemy that is
      within the ward's reach. (4) `shoot_nearest_to_ward`. (5) `follow_ward`.
    ruling: That these are the low cards, and that the reach is 12 inches.
  K12:
    title: Middle Clubs, screen
    source: >-
      (1) When the ward is attacked, `join_fight`, or if they cannot, `fall_behind_ward`. (2) `return_to_ward` from
      beyond 12 inches. (3) `shoot_nearest`. (4) `screen_ward`, standing before it, across the enemy's line of sight.
    ruling: That these are the middle cards, and that they move to screen the ward before they shoot.
  K13:
    title: Court Clubs, flank guards
    source: (2) `return_to_ward` from beyond 3 inches. (4) `cover_flank`, close at its side.
    ruling: (1) `join_fight` at the ward's side. (3) `shoot_nearest`.
  K14:
    title: Low Spades, sentries
    ruling: >-
      (1) `charge` an enemy that is fleeing or much weaker. (2) `shoot_nearest`. (3) `follow_plan` while bound by it.
      (4) `take_cover`.
  K15:
    title: Middle Spades, harriers
    ruling: >-
      (1) `withdraw` from a charge that they cannot stop, if they ride and can get clear without turning about.
      (2) `shoot_nearest`. (3) `follow_plan` while bound by it. (4) `work_round_flank` of the nearest enemy, at the edge
      of their range.
  K16:
    title: Low Hearts, holders
    ruling: >-
      Their post is the nearest objective that is not in the enemy's half, or else where they stand. (1) `charge` an enemy
      within support distance of it, unless they expect to lose. (2) `follow_plan` while bound by it. (3) `go_to_post`.
      (4) `shoot_nearest`. (5) `hold_post`.
  K17:
    title: Middle Hearts, line of battle
    ruling: (1) `charge` the enemy that they are likeliest to break, unless they expect to lose. (2) `follow_plan`.
  K18:
    title: Court Hearts, spearhead
    ruling: >-
      Their post is the nearest objective in the enemy's half, or that he holds on the centre line, or else his rear.
      (1) `charge` what blocks the way, unless they expect to lose. (2) `follow_plan` while bound by it. (3) `drive_on`.
  K19:
    title: Low Diamonds, hotheads
    ruling: (1) `charge` the nearest enemy. (2) `follow_plan` while bound by it. (3) `rush` at the nearest enemy, always at a run.
  K20:
    title: Middle Diamonds, opportunists
    ruling: >-
      (1) `charge` the enemy that they are likeliest to break, unless they expect to lose. (2) `follow_plan` while bound by
      it. (3) `shoot_nearest`. (4) `stalk` an enemy that they could beat, by its flank if a friend holds its front.
  K21:
    title: Court Diamonds, headhunters
    ruling: >-
      Their quarry is the unit whose death would win the battle, or else the enemy's general, or else the costliest unit
      in sight. (1) `charge` it, whatever the odds. (2) `charge` what blocks the way to it, unless they expect to lose.
      (3) `follow_plan` while bound by it. (4) `hunt` it.
