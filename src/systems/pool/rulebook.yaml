title: Dice-pool clashes for role-playing games
credit: After Ysengrinn's Polish-language mass combat rules for Exalted.

settings:
  tens: single
  broken: stays
  span: 4
  celestial_span: 5
  blocks_per_penalty: 2
  loss_divisor: 10
  quick_divisor: 10
  prices:
    clash: {base: -1.039, attack: 0.697, defence: 0.675, blocks: 0.46, value: 0.514, advantages: 0.463}

rules:
  P1:
    title: Blocks
    source: >-
      A detachment is made of blocks of one category, each of like worth: 250 foot, say, or 125 horse, or one large
      warship. A hero is a block by himself, and can join most detachments.
    ruling: >-
      Heroes with no troops and no stated category are of the category `heroes`. So are heroes who outlive their troops.
  P2:
    title: Command
    source: >-
      A commander's rating is the average of war and wits, which a mortal rounds down and an exalt up. He needs a war
      of 1 or more. A D10 succeeds on a 10 with a rating of 1, and from a 6 with a rating of 5.
    ruling: >-
      Each point of rating makes a success one easier, and ratings run from 1 to 9. `command` states the rating
      outright, and P3 is then not applied. `tens` can make a 10 worth two successes.
  P3:
    title: Span of command
    source: >-
      Each point of war handles four blocks, or five for a celestial. Each whole pair of blocks beyond that costs a
      point of war. Heroes are not counted, and some charms remove the limit.
    ruling: The span is worked out once, from the full war, which cannot fall below 0.
  P4:
    title: The pool
    source: Each block brings as many dice as the detachment's value and assets together.
    ruling: A block always brings at least one die. Hetman handles up to a million dice a side.
  P5:
    title: Assets
    source: >-
      Add any advantage over the enemy's category, attack or defence as the case may be, and position, which only one
      side can hold. Take off wear, and half the value, rounded down, of shooters whose fire it crossed. Charms add or
      take up to 5.
  P6:
    title: Victory and losses
    source: >-
      The side with more successes wins. Each side loses a tenth as many blocks as its enemy had successes, after the
      winner has taken the margin off that number and the loser has added it.
    ruling: Losses round down and stop at none and at all. Heroes fall last. A tie has no winner and no margin.
  P7:
    title: Wear
    source: >-
      The winner carries wear into its next clash: 3 after an even fight, 2 if it had twice the dice, 1 if three times,
      and none beyond that.
    ruling: >-
      Even is up to one and a half times the loser's dice, twice is up to two and a half, and three times is up to
      exactly three. After a tie both sides have wear 3. Wear replaces any that went before.
  P8:
    title: Breaking
    source: In the worked example the loser is broken, yet is said not to be out of the battle.
    ruling: >-
      Every loser breaks. By `broken`, it either stays, to fight with wear 3 when the game master rallies it, or is out.
  P9:
    title: Quick play
    source: At a live session, roll a tenth of the dice, rounded.
    ruling: >-
      Halves round up, and one die is the least. Losses are then not divided by ten, and wear goes by the full pools.
      If house rules change the divisors, losses are divided by `loss_divisor` over `quick_divisor`, in whole numbers.
  P10:
    title: Between clashes
    source: Position, fire and charms vary with the situation. The course of the battle is left to the game master.
    ruling: >-
      Each clash may set its own position, fire and charms, and may name the detachment that fired. In between, the
      game master may rally, rest, split and merge detachments, and he decides the fate of any named hero.
      A position stated for a clash displaces the enemy's standing one; where players pair two detachments that both
      hold one, the defender keeps it. Rest removes all wear. Troops merge if they share a category and their values
      are within 1, taking the lower value and the greater wear; heroes join anyone. With no list of clashes, the sides
      take turns and each detachment acts once in a turn. An army with no unbroken detachment loses. Failing that the
      higher score wins: a detachment is worth its points, or else its price, and yields them block by block as it
      loses, with half of the rest if it ends broken and all if it is out. With `free_play` there are no turns: any
      detachment may act at any time, and only the game master ends the battle.
