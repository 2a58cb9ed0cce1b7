/* X4: a rider and a mount, each as a fighter of its own. */
#pragma once

#include "systems/fantasy/fighter.h"

/* The built-in traits that a whole unit has while its mount lives. */
Traits traits_lent_by_mount(const Profile *profile);
/* The mount as a unit in its own right. A monstrous one is a monster with no rider, and so takes F28. */
void mount_profile(const FantasyRules *rules, const Profile *rider, Profile *mount);

/* Each half of a unit, without the traits that belong only to the other. `mount` is from mount_profile(). */
Fighter rider_alone(const Fighter *unit);
Fighter mount_alone(const Fighter *unit, const Profile *mount);
