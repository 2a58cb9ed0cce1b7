title: When an army breaks
credit: After a Russian translation of the company morale rules of Flames of War.

settings:
  fled_units: destroyed
  fearless: 3
  confident: 4
  reluctant: 5

rules:
  C1:
    title: When to test
    source: A company tests as each of its turns begins if its destroyed platoons outnumber those still fighting.
  C2:
    title: Off the table
    source: A platoon that is alive but off the table for any reason, such as being in reserve, is left out of both counts.
  C3:
    title: Transports and teams
    source: Transport platoons, warriors and independent teams are left out, whatever becomes of them.
  C4:
    title: Losses before the game
    source: A platoon that was removed or destroyed before the first turn is left out.
  C5:
    title: The test
    source: >-
      The company's command team tests its motivation, or a higher command team does so in its place. A failure
      destroys the company.
    ruling: >-
      On a D6 the fearless need 3, the confident 4 and the reluctant 5. Higher command always tests if it is there.
      With no team to take it, the test is failed.
  C6:
    title: Several companies
    source: Each company keeps its own count, and the first to fail ends the game.
    ruling: Its army is defeated.
  C7:
    title: In a field battle
    ruling: >-
      The test precedes the arrival of reserves. Each unit is a platoon, and those with no company make up one. A unit
      that surrenders is destroyed, one in flight on the field still fights, and a lone character is a warrior. One
      that leaves the field by its own side's order is left out, even at the end of a retreat from which it failed to
      rally. One that is routed off it counts as `fled_units` says: the source would leave it out, but then no rout
      could break an army. A commander is confident by default, and can be lost only if his company names the unit
      that he is with. Higher command that is with a unit tests only while that unit is on the table. A steady unit
      that is out of melee may go to the rear in place of its move. On a roster with no field, a platoon arrives or
      withdraws in its own side's half of a turn, and is destroyed in the enemy's.
