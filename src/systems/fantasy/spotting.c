#include "systems/fantasy/spotting.h"

#include "systems/fantasy/data_traits.h"

/* F60 */
Length sight_range(const FantasyRules *rules, const Fighter *unit, Light light)
{
    if (!light.night)
        return rules->day_sight;
    bool lit = light.lit || unit->profile->lit;
    bool native = light.native || unit->profile->native;
    return WHOLE(initiative_of(unit) * (1 + (lit ? 1 : 0) + (native ? 2 : 0)));
}

/* F62 */
Length search_range(const Fighter *unit)
{
    return WHOLE(2 * initiative_of(unit));
}

Check search_test(const Fighter *unit, int32_t concealment)
{
    Check check = check_at_most(F62_SEARCH, ONE_D6, initiative_of(unit), F62_INITIATIVE);
    check_modify(&check, -concealment, F62_CONCEALMENT);
    cite_stat(&check, STAT_INITIATIVE, unit->profile->initiative, unit, NULL);
    check_limit(&check, 1, 5);
    alter(&check, BIT(ON_SEARCH), unit, NULL);
    return check;
}

int32_t concealment_of(const Profile *profile, const Ground *ground)
{
    return profile->concealment >= 0 ? profile->concealment : ground ? ground->concealment : 0;
}

/* F61 */
bool hides_like_a_man(const Fighter *unit)
{
    return (unit->profile->kind == KIND_INFANTRY || has_trait(unit, SCOUT)) && !has_monstrous_mount(unit->profile);
}

/* H1 */
bool enters_walls(const Fighter *unit)
{
    return unit->profile->kind == KIND_INFANTRY && !has_monstrous_mount(unit->profile);
}
