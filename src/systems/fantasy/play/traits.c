/* X1 to X3 on the field: whose traits reach whom, and for how long. */
#include "systems/fantasy/play/play.h"

#include <string.h>

/* Its own and its charms. Those charms that are built-in traits are added to `built_in`. */
static TraitSet held_by(const Battle *battle, UnitId id, Traits *built_in)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    TraitSet held = profile_held(&sheet->profile);
    for (int32_t index = 0; index < sheet->charm_count; index++) {
        Label trait = trait_named(&rules_of(battle)->traits, sheet->charms[index].trait);
        if (trait >= LABEL_BUILT_IN)
            *built_in |= BIT(trait - LABEL_BUILT_IN);
        else if (trait != NO_LABEL)
            held |= trait_bit(trait);
    }
    return held;
}

/* Miniatures have no places: they touch, or are as far apart as was stated, or else are out of any reach. */
static Length distance_between(const Battle *battle, UnitId one, UnitId other)
{
    if (has_ground(battle->ruleset))
        return box_gap(&battle->units[one].box, &battle->units[other].box);
    UnitId body = unit_body(battle, one);
    UnitId other_body = unit_body(battle, other);
    if (body == other_body || contact_with(&battle->units[body], other_body))
        return 0;
    bool stated = sheet_of(battle, one)->stated.concerned && sheet_of(battle, other)->stated.concerned;
    return stated ? state_of(battle)->stated_distance : FAR_AWAY;
}

static bool may_have_aura(const FantasySheet *sheet)
{
    const Profile *profile = &sheet->profile;
    return profile->named_traits.auras || (profile->has_mount && profile->mount.named_traits.auras) ||
           sheet->charm_count > 0;
}

/* X3: only a steady unit spreads its traits, and to its enemies only while they see it. */
static void gather_auras(const Battle *battle, UnitId id, ActiveTraits *active)
{
    const Unit *unit = &battle->units[id];
    active->from_friends = sheet_of(battle, id)->stated.near_friends;
    active->from_enemies = sheet_of(battle, id)->stated.near_enemies;
    for_each_unit (other_id, battle) {
        if (!may_have_aura(sheet_of(battle, other_id)))
            continue;
        const Unit *other = &battle->units[other_id];
        Audience audience = other->side == unit->side ? AUDIENCE_FRIENDS : AUDIENCE_ENEMIES;
        Traits unused = 0;
        if (other_id == id || other->status != STATUS_STEADY || !view_knows(view_from(battle, id), other_id))
            continue;
        TraitSet auras = traits_reaching(active->book, held_by(battle, other_id, &unused), audience, 0);
        if (auras)
            *(audience == AUDIENCE_FRIENDS ? &active->from_friends : &active->from_enemies) |=
                traits_reaching(active->book, auras, audience, distance_between(battle, id, other_id));
    }
}

Fighter fighter_with_extras(const Battle *battle, UnitId id, bool alone)
{
    Fighter unit = plain_fighter(battle, id);
    ActiveTraits active = {&rules_of(battle)->traits, held_by(battle, id, &unit.traits)};
    if (!alone && is_on_field(&battle->units[id]))
        gather_auras(battle, id, &active);
    unit.calmed = sheet_of(battle, id)->calmed;
    apply_traits(&unit, active);
    return unit;
}

void tell_stat(const Battle *battle, UnitId id, const Fighter *unit, Stat stat, int32_t value)
{
    if (battle->listener.hear)
        announce_stat(stat, value, unit, id, tell_note, (void *)battle);
}

/* What the sides play for, and the grants and reminders of the traits that units start with. */
void step_introductions(Battle *battle, Step step)
{
    (void)step;
    if (!battle->listener.hear)
        return;
    tell_goals(battle);
    for_each_unit (id, battle)
        traits_announce(fighter_with_extras(battle, id, true).active, id, tell_note, battle);
}

/* Its place among the charms, or else the first free one. */
static int32_t charm_index(const FantasySheet *sheet, const char *trait)
{
    int32_t index = 0;
    while (index < sheet->charm_count && strcmp(sheet->charms[index].trait, trait) != 0)
        index++;
    return index;
}

bool has_room_for_charm(const FantasySheet *sheet, const char *trait)
{
    return charm_index(sheet, trait) < MAX_CHARMS;
}

void give_charm(Battle *battle, UnitId id, const char *trait, int32_t turns)
{
    FantasySheet *sheet = sheet_of(battle, id);
    int32_t index = charm_index(sheet, trait);
    Charm *charm = &sheet->charms[index];
    if (index == sheet->charm_count) {
        *charm = (Charm){0};
        memcpy(charm->trait, trait, strlen(trait) + 1);
        sheet->charm_count++;
    }
    charm->half_turns = greater(charm->half_turns, SIDES * turns);
    Label label = trait_named(&rules_of(battle)->traits, trait);
    tell(battle, NOTE(X7_GAVE_TRAIT, id, NO_UNIT, turns, label));
    if (label < LABEL_BUILT_IN)
        traits_announce((ActiveTraits){&rules_of(battle)->traits, trait_bit(label)}, id, tell_note, battle);
    refit(battle, id);
}

void wear_off_charms(Battle *battle, UnitId id)
{
    FantasySheet *sheet = sheet_of(battle, id);
    int32_t kept = 0;
    for (Charm *charm = sheet->charms; charm < sheet->charms + sheet->charm_count; charm++) {
        if (--charm->half_turns > 0)
            sheet->charms[kept++] = *charm;
        else if (is_on_field(&battle->units[id]))
            tell(battle, NOTE(X3_WORE_OFF, id, NO_UNIT, trait_named(&rules_of(battle)->traits, charm->trait)));
    }
    sheet->charm_count = kept;
    refit(battle, id);
}

/* F8: characters and their regiments. */

void share_traits(Battle *battle, UnitId host)
{
    FantasySheet *sheet = sheet_of(battle, host);
    sheet->traits = (sheet->traits & ~COMMANDER_TRAITS) | (sheet->profile.traits & COMMANDER_TRAITS);
    for_each_guest (id, battle, host)
        sheet->traits |= sheet_of(battle, id)->traits & COMMANDER_TRAITS;
}

void leave_regiment(Battle *battle, UnitId id, const Box *box)
{
    UnitId host = battle->units[id].host;
    leave_host(battle, id, box);
    share_traits(battle, host);
}

Fighter with_its_terrors(const Battle *battle, UnitId host)
{
    Fighter regiment = fighter_of(battle, host);
    for_each_guest (id, battle, host)
        regiment.traits |= traits_of(battle, id) & BIT(TERROR);
    return regiment;
}

Note join_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[order->unit];
    const Unit *host = view_unit(view, order->target);
    Fighter character = fighter_of(battle, order->unit);
    if (!has_trait(&character, CHARACTER))
        return NOTE(F8_NOT_A_CHARACTER, order->unit, NO_UNIT);
    if (!host || host->side != unit->side)
        return NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    if (!is_free(host) || sheet_of(battle, order->target)->traits & BIT(CHARACTER) || order->target == unit->host)
        return NOTE(F8_NOT_A_REGIMENT, order->unit, order->target);

    /* He has arrived when his march brings him as near as a halt beside the regiment would. */
    MoveRequest request = {host->box.centre, pace_distance(&character, PACE_MARCH)};
    Move move;
    plot_move(view, order->unit, &request, &move);
    bool arrives =
        boxes_within(&move.end, &host->box, ONE) && !is_walled_off(battle, order->unit, move.end.centre, order->target);
    return arrives ? dread_refusal(view, order->unit, &request) : NOTE(F8_TOO_FAR, order->unit, order->target);
}

void obey_join(Battle *battle, const Order *order)
{
    const Unit *unit = &battle->units[order->unit];
    reveal(battle, order->unit);
    if (unit->host != NO_UNIT)
        leave_regiment(battle, order->unit, &unit->box);
    join_host(battle, order->unit, order->target);
    share_traits(battle, order->target);
    spend_move(battle, order->unit, PACE_MARCH, 0);
    tell(battle, NOTE(F8_JOINED, order->unit, order->target));
}

void turn_out(Battle *battle, UnitId id)
{
    const Field *field = &battle->scenario->field;
    UnitId host = battle->units[id].host;
    Box box = own_box(&battle->units[id]);
    bool has_room = true;
    if (has_ground(battle->ruleset)) {
        Surroundings around;
        gather_surroundings(umpire_view(battle), id, field->width + field->depth, false, &around);
        has_room = find_room(&around, &box, (Point){0}, (Point){field->width, field->depth});
    }
    leave_regiment(battle, id, &box);
    tell(battle, NOTE(!has_room                           ? F15_LEFT_FIELD
                      : is_on_field(&battle->units[host]) ? F8_LEFT
                                                          : F8_LEFT_ALONE,
                      id, host));
    if (!has_room)
        set_status(battle, id, STATUS_FLED);
}
