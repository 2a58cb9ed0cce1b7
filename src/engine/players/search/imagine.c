/* The one place where the real battle's state is read in bulk for a side, so every field is accounted for here. */
#include "engine/players/search/trial.h"

#include "engine/battle/deployment.h"
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/battle/sight.h"
#include "engine/field/sight.h"

#include <string.h>

enum { MOST_PHANTOMS = 24 };

static int32_t imagined_capacity(const Battle *real)
{
    return real->ruleset->field ? lesser(real->state->capacity + MOST_PHANTOMS, MAX_UNITS) : real->state->capacity;
}

static size_t imagined_state_size(const Battle *real)
{
    return aligned_size(battle_size(real->ruleset, imagined_capacity(real)));
}

size_t imagined_size(const Battle *real)
{
    return imagined_state_size(real) + aligned_size(scenario_copy_size(real->ruleset));
}

/* A slot that plays no part. */
static void leave_blank(Battle *world, UnitId id, int32_t side)
{
    world->units[id] = (Unit){.side = side, .status = STATUS_REAR, .host = NO_UNIT, .box = box_at((Point){0}, 0, 2, 2)};
    world->sightings[id] = (Sighting){.witness = NO_UNIT};
    world->roles[id] = (Role){.ward = NO_UNIT};
    memset(unit_sheet(world, id), 0, world->sheet_size);
}

/* Makes a blank slot into a fresh unit, as `model` was listed. It is not yet on the field. */
static void raise_like(Battle *world, UnitId id, UnitId model)
{
    const Listing *listing = &world->scenario->listings[model];
    Unit *unit = &world->units[id];
    memcpy(unit_sheet(world, id), listing->sheet, world->sheet_size);
    muster_as_posted(world, id, &listing->posting, &(Reviewer){0});
    unit->hidden = false;
    unit->box = box_at((Point){0}, facing_the_enemy(unit->side), unit->build.width, unit->build.depth);
}

static bool has_room_at(Battle *world, UnitId id, Point place)
{
    Unit *unit = &world->units[id];
    Surroundings around;
    unit->box = box_moved(&unit->box, place, unit->box.facing);
    unit->elevation = elevation_at(&world->scenario->field, place);
    gather_surroundings(umpire_view(world), id, unit->box.radius, true, &around);
    return settle_into_room(&around, &unit->box);
}

static void take_the_field(Battle *world, UnitId id)
{
    world->units[id].status = STATUS_STEADY;
    world->roles[id].post = world->units[id].box.centre;
}

static void copy_known(View view, Battle *world, UnitId id)
{
    const Battle *real = view.battle;
    Unit *unit = &world->units[id];
    *unit = real->units[id];
    memcpy(unit_sheet(world, id), unit_sheet(real, id), world->sheet_size);
    world->roles[id] = view_role(view, id);
    if (unit->side == view.side) {
        world->sightings[id] = (Sighting){.witness = NO_UNIT}; /* who has seen or found it is the enemy's secret */
        return;
    }
    world->sightings[id] = real->sightings[id];
    world->roles[id].post = unit->box.centre;
    if (unit->host != NO_UNIT && !view_knows(view, unit->host))
        unit->host = NO_UNIT;
}

/* An enemy that has gone out of sight is taken to be where it was last seen, and as strong as it was listed. */
static void recall(View view, Battle *world, UnitId id)
{
    Point place;
    if (id >= world->scenario->listing_count || !view_last_seen(view, id, &place))
        return;
    raise_like(world, id, id);
    world->sightings[id] = (Sighting){.ever_seen = true, .witness = NO_UNIT, .last_seen = place};
    if (has_room_at(world, id, place))
        take_the_field(world, id);
}

static bool is_in_sight_of(const Battle *world, int32_t side, UnitId id)
{
    for_each_of_side (looker, world, side)
        if (is_on_field(&world->units[looker]) && has_sight_of(world, looker, id))
            return true;
    return false;
}

/* Before the battle, near the middle of its zone's front. Later, anywhere in its own half that is out of sight. */
static Point likely_place(const Battle *world, UnitId id, Random *random)
{
    const Field *field = &world->scenario->field;
    int32_t side = world->units[id].side;
    int32_t percent = random_below(random, 50);
    percent += random_below(random, 52);
    Length across = field->width / 100 * percent;
    Segment zone = deployment_zone(world, id);
    Length inward = field->depth / 100 * random_below(random, 50);
    if (!world->state->begun)
        return (Point){across, side == 0 ? zone.to.y : zone.from.y};
    return (Point){across, side == 0 ? inward : field->depth - inward};
}

static void place_phantom(Battle *world, UnitId id, Random *random)
{
    enum { TRIES = 4 };
    for (int tried = 0; tried < TRIES; tried++) {
        if (has_room_at(world, id, likely_place(world, id, random)) &&
            !(world->state->begun && is_in_sight_of(world, !world->units[id].side, id))) {
            take_the_field(world, id);
            return;
        }
    }
    leave_blank(world, id, world->units[id].side);
}

/* The side does not know the enemy's list. It supposes an army worth as much as its own, and of troops like its own. */
static void add_phantoms(Battle *world, int32_t side, Random *random)
{
    const Scenario *scenario = world->scenario;
    int32_t first = side == 0 ? 0 : scenario->first_side_count;
    int32_t count = side == 0 ? scenario->first_side_count : scenario->listing_count - first;
    int64_t missing = 0;
    for_each_unit (id, world)
        missing += world->units[id].side == side ? world->units[id].points : -world->units[id].points;
    for (int added = 0; added < MOST_PHANTOMS && world->state->unit_count < world->state->capacity; added++) {
        UnitId model = first + random_below(random, count);
        if (2 * missing <= world->units[model].points)
            return;
        missing -= world->units[model].points;
        UnitId id = world->state->unit_count++;
        leave_blank(world, id, !side);
        raise_like(world, id, model);
        place_phantom(world, id, random);
        world->state->unit_count -= !is_on_field(&world->units[id]);
    }
}

/* What the state sums up of the units is worked out again, from those in this world. */
static void recount(Battle *world, int32_t side)
{
    SideState *sides = world->state->sides;
    sides[side].units_left = 0;
    sides[!side] = (SideState){0};
    for_each_unit (id, world)
        world->units[id].guest_count = 0;
    for_each_unit (id, world) {
        const Unit *unit = &world->units[id];
        sides[unit->side].units_left += is_in_play(unit->status);
        if (unit->host != NO_UNIT)
            world->units[unit->host].guest_count++;
        if (unit->side != side && world->roles[id].card != NO_CARD)
            sides[!side].dealt |= UINT64_C(1) << world->roles[id].card;
    }
}

/* X8: of the enemies that have left by an edge, only those that were seen to go count toward their goal. */
static void forget_unseen_exits(View view, Battle *world)
{
    Goals *goals = goals_of(world);
    int32_t seen = 0;
    for_each_unit (id, view.battle)
        seen += !view_owns(view, id) && view_knows(view, id) && view.battle->units[id].status == STATUS_REAR;
    for (int32_t index = 0; goals && index < goals->count; index++) {
        Goal *goal = &goals->goals[index];
        if (goal->kind == GOAL_LEAVE && goal->side != view.side)
            goal->progress = lesser(goal->progress, seen);
    }
}

static void fill_world(View view, Battle *world, Random *random)
{
    const Battle *real = view.battle;
    for_each_unit (id, real) {
        if (view_knows(view, id))
            copy_known(view, world, id);
        else
            leave_blank(world, id, !view.side);
    }
    if (random) {
        for_each_unit (id, real)
            recall(view, world, id);
        add_phantoms(world, view.side, random);
    }
    for_each_unit (id, world)
        if (world->units[id].side != view.side)
            world->roles[id].author = AUTHOR_COMPUTER; /* or it would take the plan that its listing has */
    recount(world, view.side);
    forget_unseen_exits(view, world);
    /* There may be more of them than it sees, so the end of those is not the end of the battle. */
    world->state->sides[!view.side].units_left += !random;
    if (world->state->begun)
        open_eyes(world);
}

Battle imagine_world(View view, const Field *field, Random *random, void *memory)
{
    const Battle *real = view.battle;
    const Ruleset *ruleset = real->ruleset;
    void *settings[SIDES];
    Scenario *scenario = (Scenario *)((char *)memory + imagined_state_size(real));
    scenario_copy(real->scenario, scenario, settings);
    scenario->field = *field;
    if (!ruleset->field)
        return battle_copy(real, memory); /* with no field, nothing is hidden */

    SideSetup *enemy = &scenario->sides[!view.side];
    enemy->plan = (Plan){0};
    for (Wing *wing = enemy->wings; wing < enemy->wings + MAX_WINGS; wing++)
        wing->plan = (Plan){0};

    State *state = memory;
    *state = *real->state;
    state->capacity = imagined_capacity(real);
    state->rolls = 0;
    state->sides[!view.side].commanded = 0;
    Battle world = battle_attach(scenario, state);
    memcpy(world.own, real->own, ruleset->state_size);
    fill_world(view, &world, random);
    if (ruleset->forget_secrets)
        ruleset->forget_secrets(&world, view.side, settings);
    return world;
}
