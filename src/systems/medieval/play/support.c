/* What heartens a unit, read off the field (M10, M14). */
#include "systems/medieval/play/play.h"

int32_t side_providence(const Battle *battle, int32_t side, int32_t cycle)
{
    const MedievalSide *setting = side_of(battle, side);
    Omen latest = {0, setting->providence};
    for (const Omen *omen = setting->omens; omen < setting->omens + setting->omen_count; omen++)
        if (omen->cycle <= cycle && omen->cycle >= latest.cycle)
            latest = *omen;
    return latest.providence;
}

static bool has_mark(const Unit *unit, uint32_t mark)
{
    for_each_contact (contact, unit)
        if (contact->marks & mark)
            return true;
    return false;
}

bool stands_on_bad_ground(const Battle *battle, UnitId id)
{
    for_each_area (area, &battle->scenario->field)
        if (area->ground.going == GOING_DIFFICULT && area_contains(area, battle->units[id].box.centre))
            return true;
    return has_mark(&battle->units[id], MARK_BAD_GROUND);
}

bool is_behind_fieldworks(const Battle *battle, UnitId id, UnitId enemy)
{
    enum { CLOSE_BEHIND = WHOLE(3) };
    const Unit *unit = &battle->units[id];
    if (!has_ground(battle->ruleset))
        return enemy != NO_UNIT && contact_with(unit, enemy) ? contact_with(unit, enemy)->marks & MARK_FIELDWORKS
                                                             : has_mark(unit, MARK_FIELDWORKS);
    const Box *box = &unit->box;
    Point threat = enemy == NO_UNIT ? box_world(box, (Point){0, ONE}) : battle->units[enemy].box.centre;
    Point toward = direction_of(bearing(box->centre, threat));
    Segment approach = {box->centre, point_along(box->centre, toward, box_extent(box, toward) + CLOSE_BEHIND)};
    for_each_area (area, &battle->scenario->field)
        if ((area->kind == TERRAIN_FIELDWORKS || area->kind == TERRAIN_FORTIFICATION) &&
            area_entry(area, approach) >= 0)
            return true;
    return false;
}

int32_t area_owner(const Battle *battle, const Area *area)
{
    return area->low.y + area->high.y > battle->scenario->field.depth;
}

Length distance_to_area(const Box *box, const Area *area)
{
    return area_contains(area, box->centre) ? 0 : box_distance_to(box, area_nearest(area, box->centre));
}

static bool has_camp_near(const Battle *battle, const Unit *unit)
{
    for_each_area (area, &battle->scenario->field)
        if ((area->kind == TERRAIN_CAMP || area->kind == TERRAIN_FORTIFICATION) &&
            area_owner(battle, area) == unit->side &&
            distance_to_area(&unit->box, area) <= rules_of(battle)->support_range)
            return true;
    return false;
}

static uint32_t support_on_flanks(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalProfile *profile = &sheet_of(battle, id)->profile;
    uint32_t support = 0;
    int32_t mass = 0;
    for_each_unit (other, battle) {
        const Unit *friend = &battle->units[other];
        const MedievalSheet *sheet = sheet_of(battle, other);
        if (other == id || friend->side != unit->side || friend->status != STATUS_STEADY ||
            sheet->stage == STAGE_RETREATING ||
            !boxes_within(&unit->box, &friend->box, rules_of(battle)->support_range))
            continue;
        Face face = box_face_toward(&unit->box, friend->box.centre);
        if (face == FACE_FRONT || face == FACE_REAR)
            continue;
        bool knights = sheet->profile.arm == ARM_KNIGHTS;
        if (knights || weight_of(&sheet->profile) > weight_of(profile))
            support |= BIT(knights ? SUPPORT_FLANK_KNIGHTS : SUPPORT_FLANK_HEAVIER);
        mass += knights && profile->arm == ARM_FOOT ? 0 : friend->models;
    }
    return support | (is_greater_mass(rules_of(battle), mass, unit->models) ? BIT(SUPPORT_FLANK_MASSES) : 0);
}

/* An advance is general when most of the side's steady units are in it. */
static bool is_general_advance(const Battle *battle, int32_t side)
{
    int32_t balance = 0;
    for_each_unit (id, battle)
        if (battle->units[id].side == side && battle->units[id].status == STATUS_STEADY)
            balance += sheet_of(battle, id)->stage == STAGE_ADVANCING ? 1 : -1;
    return balance > 0;
}

static uint32_t support_of(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    bool on_field = has_ground(battle->ruleset);
    bool attacks = has_mark(unit, MARK_ATTACKER);
    const bool present[SUPPORT_COUNT] = {
        [SUPPORT_ADVANCE] = sheet->stage == STAGE_ADVANCING && (attacks || is_general_advance(battle, unit->side)),
        [SUPPORT_WON_FIGHT] = sheet->fights_won > 0,
        [SUPPORT_CAMP] = has_camp_near(battle, unit),
        [SUPPORT_FIELDWORKS] =
            !attacks && is_behind_fieldworks(battle, id, on_field ? nearest_enemy_of(battle, id) : NO_UNIT),
        [SUPPORT_COMMANDER] = is_led_by(sheet, MEDIEVAL_GENERAL),
        /* The log tells once that it has worn off. */
        [SUPPORT_RITE] = side_of(battle, unit->side)->rite && battle->state->turn <= rules_of(battle)->rite_cycles + 1,
        [SUPPORT_DISMOUNTED_KNIGHTS] = sheet->profile.dismounted_knights,
    };
    uint32_t support = on_field ? support_on_flanks(battle, id) : sheet->stated.resolve.support;
    for (Support each = 0; each < SUPPORT_COUNT; each++)
        support |= present[each] ? BIT(each) : 0;
    return support;
}

/* Support does not stack, so the log names one that helps: the last, since those are the more particular to the unit.
 * If none helps, it says why. */
static uint32_t support_worth_telling(const MedievalRules *rules, Resolve resolve)
{
    uint32_t present = resolve.support;
    for (int32_t each = SUPPORT_COUNT - 1; each >= 0; each--) {
        resolve.support = present & BIT(each);
        if (resolve.support && is_supported(rules, &resolve))
            return resolve.support;
    }
    return present;
}

Resolve resolve_of(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t cycle = battle->state->turn;
    Troops unit = troops_of(battle, id);
    int32_t providence =
        sheet->has_providence ? sheet->providence : side_providence(battle, battle->units[id].side, cycle);
    Resolve resolve = {unit.grade, unit.arm, support_of(battle, id), cycle, providence};
    take_traits(&resolve, &unit);
    resolve.support = support_worth_telling(rules_of(battle), resolve);
    return resolve;
}
