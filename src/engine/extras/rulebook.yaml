title: Traits as data, mounts, flight, war machines and powers
credit: Hetman's own rules. They cost nothing in a game that does not use them.

settings: {}

rules:
  X1:
    title: Traits as data
    ruling: >-
      A trait is defined under `traits` in house rules or an army file, as one effect or a list of up to six. A unit
      names it beside its built-in traits. One of your own replaces the library's of the same name.
  X2:
    title: Effects
    ruling: >-
      An effect alters a check, changes a stat, grants built-in traits, or is a note for the umpire. A positive modifier
      favours whoever rolls, within the check's own limits, so a morale bonus comes under the cap of F10. No die is
      rolled a third time. A check that is both waived and forbidden fails. A six to hit skips the roll to wound only if
      it hit unaided by a second die, the weapon makes single hits, and a wound was possible.
  X3:
    title: Conditions, reach and duration
    ruling: >-
      `when` confines an effect to certain facts, seen from its bearer's side. `radius` lends it to friends that near as
      well, or else lays it on enemies. A trait counts once, however many units lend it. Only a steady unit lends it,
      and enemies are spared while they cannot see that unit. One that is given in play lasts until its giver's side
      begins a turn, so many turns later.
  X4:
    title: Mounts
    ruling: >-
      A mount strikes with its own profile and initiative, and its attacks count in a pursuit. Its fear, terror and
      stupidity are the whole unit's. One with wounds of its own is monstrous and a large target. Attackers choose
      between it and its rider, and wounds beyond the one chosen are lost. Without a rider it is a monster under F28,
      leaves any regiment, and has lost his weapon and powers; if he was the general, he has fallen. Without the mount he
      cannot fly. An attacker that states no `aim` takes whichever half it would kill in fewer hits.
  X5:
    title: Flight
    ruling: A unit with `fly` may go that far over any terrain or unit, turning freely, and must land on clear ground.
  X6:
    title: War machines and dice
    ruling: >-
      Attacks, shots, hits and damage may be dice. Each model rolls its own attacks or shots, and rage doubles the dice.
      A shot that strikes makes its hits, and each unsaved hit does its damage to one model, with any excess lost. A
      weapon that can misfire loses its volley on a 1. A weapon of kind `machine` shoots as one model, whatever its crew,
      and like `other` weapons in all else.
  X7:
    title: Powers
    ruling: >-
      A power is cast on a target within its range by rolling its `cast` or more on 2D6. It then either makes its hits,
      with no roll to hit, or gives the target a trait for some turns. Each power may be tried once in its side's
      shooting, after any move and as well as any shot, on a unit that the caster sees. Hits count as shooting for panic,
      and never go into or out of a melee.
  X8:
    title: Arrivals and victory
    ruling: >-
      A unit may arrive on a given turn by a given edge. A scenario may be won by killing a named unit, holding a place,
      or leaving by an edge. A kill is judged as each side's turn ends, a place when both have moved, and leaving at once.
      To leave, a unit must be able to carry its centre over the edge by a run or a flight; it yields no points, and its
      characters count as units too. If both sides succeed together, or neither does, the points decide.
