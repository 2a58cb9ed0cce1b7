/* The layout of a state block, and a scenario's armies set out in it. */
#include "engine/battle/deployment.h"
#include "engine/battle/ruleset.h"

#include <string.h>

const char *const STATUS_NAMES[] = {"reserve", "steady", "fleeing", "destroyed", "fled", "surrendered", "rear", NULL};

typedef struct Layout {
    size_t units, sightings, roles, sheets, own, end;
} Layout;

static size_t after(size_t offset, size_t size, int32_t count)
{
    return aligned_size(offset + size * (size_t)count);
}

static Layout layout_of(const Ruleset *ruleset, int32_t capacity)
{
    Layout layout = {.units = after(0, sizeof(State), 1)};
    layout.sightings = after(layout.units, sizeof(Unit), capacity);
    layout.roles = after(layout.sightings, sizeof(Sighting), capacity);
    layout.sheets = after(layout.roles, sizeof(Role), capacity);
    layout.own = after(layout.sheets, ruleset->sheet_size, capacity);
    layout.end = after(layout.own, ruleset->state_size, 1);
    return layout;
}

size_t battle_size(const Ruleset *ruleset, int32_t capacity)
{
    return layout_of(ruleset, capacity).end;
}

Battle battle_attach(const Scenario *scenario, void *block)
{
    char *bytes = block;
    Layout layout = layout_of(scenario->ruleset, ((State *)block)->capacity);
    return (Battle){
        .scenario = scenario,
        .ruleset = scenario->ruleset,
        .state = block,
        .units = (Unit *)(bytes + layout.units),
        .sightings = (Sighting *)(bytes + layout.sightings),
        .roles = (Role *)(bytes + layout.roles),
        .sheets = bytes + layout.sheets,
        .sheet_size = scenario->ruleset->sheet_size,
        .own = bytes + layout.own,
    };
}

Battle battle_copy(const Battle *battle, void *block)
{
    return battle_attach(battle->scenario,
                         memcpy(block, battle->state, battle_size(battle->ruleset, battle->state->capacity)));
}

static void enlist(Battle *battle, const Listing *listing, const Reviewer *reviewer)
{
    const Posting *posting = &listing->posting;
    const FieldRules *field_rules = battle->scenario->field_rules;
    UnitId id = battle->state->unit_count++;
    Unit *unit = &battle->units[id];
    *unit = (Unit){
        .side = listing->side,
        .status = field_rules ? STATUS_RESERVE : STATUS_STEADY,
        .host = NO_UNIT,
        .points = posting->identity.has_points || !field_rules ? posting->identity.points : field_rules->unit_points,
        .arrives = posting->arrives_later ? posting->arrives : (Arrival){0},
    };
    memcpy(unit->name, posting->identity.name, sizeof unit->name);
    memcpy(unit_sheet(battle, id), listing->sheet, battle->sheet_size);
    battle->sightings[id] = (Sighting){.seen = !field_rules, .witness = NO_UNIT};
    battle->roles[id] = (Role){.card = posting->card, .manner = posting->manner, .ward = NO_UNIT};
    battle->state->sides[unit->side].units_left++;
    if (posting->card != NO_CARD)
        battle->state->sides[unit->side].dealt |= UINT64_C(1) << posting->card;
    battle->ruleset->muster_unit(battle, id, reviewer);
    if (battle->ruleset->field)
        unit->build.reach = greater(battle->ruleset->field->pace_length(battle, id, PACE_RUN), unit->build.fly);
}

Battle battle_muster(const Scenario *scenario, void *block, int32_t capacity, const Reviewer *reviewer)
{
    *(State *)block =
        (State){.capacity = capacity, .active_side = NO_SIDE, .first_side = scenario->first_side, .winner = NO_SIDE};
    Battle battle = battle_attach(scenario, block);
    for (int32_t index = 0; index < scenario->listing_count; index++)
        enlist(&battle, &scenario->listings[index], reviewer);
    if (battle.ruleset->field)
        place_listed_units(&battle, reviewer);
    if (battle.ruleset->muster_armies)
        battle.ruleset->muster_armies(&battle, reviewer);
    if (battle.ruleset->field)
        review_places(&battle, reviewer);
    battle_push(&battle, (Step){.kind = ENGINE_STEP_COUNT});
    return battle;
}
