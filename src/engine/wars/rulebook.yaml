title: Recovery, income and victory in a war
credit: Hetman's own rulings.

settings:
  war:
    winning_lead: 3
    battles: 7
    fallen_return: 5
    fled_return: 3
    captives_return: 5
    slain_survive: 4
    victor_bonus: 1
    experience_per_trait: 3
    most_traits: 2
    income_percent: 10
    spoils_percent: 10
    levy_percent: 90
    victor_edge: 2
    strength_edge: 25
    most_edge: 10

rules:
  W1:
    title: The front
    ruling: >-
      A war begins on the border. Each victory moves the front one stage toward the loser's capital, and a draw leaves it
      where it is. A side wins the war when it is three victories ahead, and so takes the capital, or when its enemy could
      not draw level by the seventh battle. If they are level after the seventh, the war ends in a truce.
  W2:
    title: The fallen
    ruling: >-
      After a battle, each model that a unit lost returns to it on a D6 of 5 or more. The side that won adds 1 to this roll,
      and to those of W3 and W4. Nobody returns to a unit that was destroyed, unless it is of one model.
  W3:
    title: The missing
    ruling: >-
      Of a unit that fled the field or was fleeing at the end, each model comes back on 3 or more. Of one that surrendered, each is
      ransomed on 5 or more. The rest are lost. A unit of one model that fled comes back with no roll.
  W4:
    title: The slain
    ruling: A character, or any other unit of one model, that was destroyed is found alive on 4 or more.
  W5:
    title: Veterans
    ruling: >-
      Where the rules have traits for veterans, a unit that comes through a battle gains 1 experience, 1 more if its side
      won, and 1 for each fight that it won. One that went missing gains only for its fights. At every 3 it earns a trait,
      up to two, and no more than one after a battle. A die picks the trait from those that would raise the unit's price.
      Replacements do not dilute it, but it is lost with the unit's last model.
  W6:
    title: Income
    ruling: >-
      A war's establishment is what the dearer army cost at full strength when it began. After each battle but the last,
      an army is paid 10% of that, and 10% more as spoils if it won. If its troops and its treasury were together worth less than
      the establishment, a levy brings in 90% of the difference. Points that are not spent are kept.
  W7:
    title: Spending
    ruling: >-
      Replacements cost what they add to a unit's price, and bring it up to its full strength at most. A destroyed unit can be
      raised anew, whole. New units come from the army's list, within its limits for an army of the present worth. An army
      with no list may buy copies of the regiments that it has had, up to two of each at a time. A unit that
      a scenario adds to an army is paid for from its treasury, as far as that goes.
  W8:
    title: The next battle
    ruling: >-
      The side that won the last battle attacks, in new country. The mission follows from where the front stands. Before a
      capital it is a siege.
  W9:
    title: The odds
    ruling: >-
      The ground and the objectives are chosen to give the last battle's winner 2 chances in 100 more than even. Each army's
      strength is its price in percent of the establishment, and the stronger gains a quarter of the difference as well. Together these
      come to 10 at most. The armies are never altered, so other odds may remain.
