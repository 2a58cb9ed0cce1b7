title: The ground, the turn and victory, in any battle with a field
credit: Hetman's own rulings, but for the going and hiding of terrain, which follow the fantasy source.

settings:
  terrain:
    mud: {going: rough}
    snow: {going: rough}
    sand: {going: rough}
    shallow_stream: {going: rough}
    scrub: {going: rough, cover: soft, hides: man_sized, concealment: 1}
    marsh: {going: difficult}
    deep_stream: {going: difficult}
    quicksand: {going: difficult}
    steep_slope: {going: difficult}
    mountain_path: {going: difficult}
    tunnel: {going: difficult}
    forest: {going: difficult, cover: soft, sight: dense, hides: all, concealment: 2, height: 2}
    ruins: {going: difficult, cover: hard, sight: dense, hides: all, concealment: 2, height: 1}
    building: {walled: true, cover: hard, sight: blocked, hides: all, concealment: 3, height: 2}
    fortification: {walled: true, cover: hard, sight: blocked, hides: all, concealment: 3, height: 2, defensible: true}
    fieldworks: {going: rough, cover: hard, defensible: true}
    camp: {going: rough, cover: soft}
    hill: {sight: raised, height: 3}
    impassable: {going: closed}
    road: {going: open}
    bridge: {going: open}
    hedge: {going: rough, cover: soft, defensible: true}
    wall: {going: difficult, cover: hard, sight: blocked, height: 2, defensible: true, hardness: 7, hits: 6}
    gate: {cover: hard, sight: blocked, height: 2, defensible: true, hardness: 5, hits: 4}
  dense_sight: 2
  enemy_margin: 1
  least_contact: 0.5
  deployment_percent: 25
  scout_percent: 50
  objective_range: 6
  draw_percent: 5
  road_percent: 25
  breach_range: 2
  battering:
    by_hand: {dice: 4, bonus: 0}
    ram: {dice: 4, bonus: 2}
    monster: {dice: 3, bonus: 2}
    machine: {dice: 3, bonus: 4}
  models_to_batter: 5
  hill_slope: 8
  obstacle_range: 1.2

rules:
  H1:
    title: Terrain
    ruling: >-
      Each kind of terrain has a going, a cover, an effect on sight and a worth as a hiding place, and an area may
      override any of them, as may a kind that the scenario defines. A unit is in the terrain that is under its centre. No part of it may stand on closed
      ground, or inside walls unless it is infantry or the area is `large`. The inches of this rulebook are 2.5 cm each
      where a ruleset measures in centimetres.
  H2:
    title: Sight
    ruling: >-
      Two units are in sight of each other if they touch or one line is clear: between their centres, between their nearest parts,
      or along either side. Sight goes 2 inches into dense terrain, measured between the nearest parts, and never through it. Walls and hills block it, except for a
      unit that is in or on them, and a hill sees over anything lower. A side knows of an enemy only while one of its
      units sees it, and remembers where it was last seen. Units do not block sight, though they can block a shot (H8).
  H3:
    title: Moving
    ruling: >-
      A unit is sent to a point and goes as far as it can by the shortest way that its side knows, paying for every
      turn. It files past friends and walls through any gap two thirds of its depth, needs its full width to pass an
      enemy, and halts only where all of it fits, an inch from any enemy. With no room to turn it sidesteps, at the same
      price. Light foot and shooters on foot pass through their friends, and let them through. A wide line that is blocked from its first step goes aslant, if that brings it nearer. If it walks into an
      enemy that it could not see, it stops in contact. A fleeing unit that finds no way round pushes through its
      friends. A flyer goes straight, turns free, and lands on ground that is neither difficult nor walled; it walks if
      it carries a character or has nowhere to land.
  H4:
    title: Charging
    ruling: >-
      The charger must see its target. The distance is between their nearest parts, plus any detour, and no turn is
      owed for a target in the charger's own lane. It ends flush against the face whose arc it started in, the arcs
      meeting at 45 degrees from the corners; lining up is free. If that face is full it may go round to the nearer
      one beside it. A flyer comes down on the best face that it can reach: the rear, a flank, or else the front.
      Charges are made one at a time, and a unit fights eight enemies at most.
  H5:
    title: Deployment
    ruling: >-
      Units with no place are deployed unseen, in the quarter of the field nearest their own edge, or the half for
      scouts. The first side owns the edge y = 0. A unit that finds no room waits, and enters when there is some.
  H6:
    title: The turn
    ruling: >-
      Unless the scenario names who has the `first_turn`, a die decides. The battle ends after its `turns`, or as soon
      as a side has no unit on the field or still to come, and that side loses.
  H7:
    title: Victory
    ruling: >-
      A side scores the points of every enemy unit that is destroyed or has fled, and half for one that is fleeing or
      has under half its models. It scores an objective if it has a steady unit within 6 inches and the enemy has
      none. A scenario may give it a head start.
      A lead smaller than 5% of the larger army is a draw. A unit with no points is worth its price,
      which is fitted to simulated battles.
  H8:
    title: Line of fire and cover
    ruling: >-
      A shot needs one of three lines, from the middle or either wing, to be clear of other units. They are no
      obstacle to or from a hill, and only a large unit screens a large one. A target has the best cover that it stands
      in or directly behind.
  H9:
    title: Wings
    ruling: >-
      Every unit belongs to a wing: left, centre, right, the reserve, or one that the scenario names. A placed unit that
      is given none gets one from where it stands, left and right being as most of the army faces. The line is divided
      at its gaps and where horse meets foot, or else near its quarters. A few units behind it are the reserve; a whole
      second line, and shooters in front, belong to the wings of the line. Units with no place are shared out by their
      troops: the general and the best foot to the centre, horse to the open flank or to both, lighter foot to a flank
      that needs it, and in an army of ten or more a sixth to the reserve, where any unit also goes whose death would
      lose the battle. If a person then deploys them, they take their wings from where he puts them, unless the side has
      several commanders. Three units or fewer are only a centre. Baggage is in the reserve, and a late arrival belongs
      to the flank by which it comes, or from behind to the reserve.
  H10:
    title: Plans
    ruling: >-
      A plan has up to three parts: wait until a turn, go to a place, and then attack, hold, outflank, feign flight or
      support. A unit has its own plan, or else its wing's, or else its side's. Units that are sent to one place keep
      their places beside each other. A new plan replaces the old one of every unit that it reaches. The enemy does not
      know a side's wings or plans.
  H11:
    title: Choosing a plan
    ruling: >-
      The computer gives a plan to each wing that has none, and thinks again each turn. An army holds if most of its
      foot stands on a hill or behind an obstacle, if it is two fifths shooters and has twice the enemy's, or if it has
      the ground that wins the battle, or every objective in its own third of the field. Unless it is ahead, it attacks after
      all once it is being outshot or the enemy will not come. Unless holding wins the battle, it also attacks once an enemy
      and a unit that no obstacle shelters are within a charge of each other.
      Any other army attacks, and its nearest wing makes for ground that would win. The reserve supports,
      and a wing of horse with no enemy before it outflanks. Foot in a building or fortification, or behind fieldworks
      or its own wall, holds whatever its wing does, unless ground must be taken to win.
  H12:
    title: Carrying out a plan
    ruling: >-
      To attack, a wing advances as a line at its slowest pace. It closes its gaps, wheels at most 45 degrees a turn,
      and waits for slower wings. It halts short of the enemy's charge if it can then charge first, and avoids being
      caught running. Its shooters go up to a march ahead until they are in range, and let it pass through them. Once
      the army is at grips each unit seeks its own fight, and with none to be had an objective. It charges at fair odds,
      and at any that are not hopeless unless it is a shooter. Under a plan that the computer chose, a hidden unit lies
      in wait until the fighting begins or half the battle is gone, and the last unit on an objective worth twice its
      points stays there until an enemy comes near. To hold or wait, a unit stays, turns only to a near threat, and
      comes back if it is driven off. If it holds open ground it may charge an enemy who is fighting the friend beside
      it. To outflank, a wing goes wide of the nearer end of the enemy's line, and attacks once it is level with it or
      has no room or time to get there. To feign flight, it comes within the enemy's reach, falls back for two turns,
      and then attacks. In support, it follows a march behind the line, and attacks whoever comes within a charge of a
      friend. An enemy that would win by leaving the field is charged before any other,
      and faster troops and the two regiments nearest to its way out go to head it off.
  H13:
    title: Drawing up an army
    ruling: >-
      The computer deploys in one line at the front of its zone, wing beside wing, with an inch between units. So does
      whatever a person leaves undeployed. The line faces the objectives, but shifts to give heavy troops and horse open
      ground and to rest a flank on an obstacle. Light foot face the rough, a ram faces the gate, and shooters stand a
      step in front. A line that is too long closes up, puts its shooters before it, and then doubles. Troops that are
      told to hold, and a garrison with no plan, take the wall, hedge or hill in their zone, and keep the frenzied
      behind them. The reserve stands behind, machines on a hill if there is one, and baggage in camp. A lone character
      joins the strongest regiment that suits his pace and arms, the general choosing first. A caster, or one whom no
      regiment suits, keeps behind the line: in range if he can, and out of reach of a charge.
  H14:
    title: Roads and bridges
    ruling: >-
      A road cancels rough and difficult going under it, and a move that keeps to it is a quarter longer. A unit takes a
      road that is drawn as a line if that brings it to its goal sooner. A bridge is a road that also crosses closed
      ground. A unit that is sent across difficult going that has a bridge goes by the bridge, unless it can wade to its
      goal in one move, is already in the water, charges or flees. On a bridge, in a gate or in a breach a unit is in
      column, and only its centre need keep clear of what lies on either side.
  H15:
    title: Walls and gates
    ruling: >-
      A wall or gate is held by the side that `held_by` names, or else by the one that starts inside it or nearest to it.
      Walls that meet have one holder. Its infantry may stand on the wall, but never climb, charge or pursue out over it.
      Enemy infantry with `ladders` may cross it as difficult going, and attack those who defend it. Nobody else can do
      either, except by flying. A gate is open to its holder and closed to the enemy. Both block sight, except to and from
      a unit that is on them or within 2 inches behind. A side whose walls are half as long as the field is wide may
      deploy as far forward as they stand. Its enemy does not deploy or arrive within them while there is room outside.
  H16:
    title: Breaching
    ruling: >-
      A wall is in stretches of up to 6 inches. In place of shooting, a unit may batter a gate or stretch of the enemy's
      within 2 inches, or a war machine one that it sees within its range. Each die that reaches the `hardness` is a hit:
      5 for a gate and 7 for a wall. Troops roll a die for every 5 models, up to 4, and add 2 with a `ram`. A monster
      rolls 3 dice and adds 2, and a machine rolls 3 and adds 4. A gate falls to 4 hits and a stretch of wall to 6. The
      breach is rough going, open to all, and can be defended as an obstacle. Both sides know of all damage.
  H17:
    title: Fighting uphill
    ruling: >-
      A hill rises for 8 inches in from its edge, and is flat beyond. A unit fights uphill if its enemy is on a higher
      hill than it is, or if it is on the slope of their hill and the enemy is further up, within 60 degrees of straight
      up. This is judged between centres, and again whenever either gives ground. Each ruleset says what it is worth.
  H18:
    title: Defended obstacles
    ruling: >-
      A unit that is attacked defends any `defensible` terrain that it stands in, or within 1.2 inches behind, on the side
      of the attack. It does so until it is driven away, unless the attacker was already inside too. A wall or gate is defended
      only from within. Each ruleset says what an obstacle and a wall are worth.
