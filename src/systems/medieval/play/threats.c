/* What endangers a unit, read off the field (M12, M17, M18). */
#include "systems/medieval/play/play.h"

static uint32_t threat_at(Face face)
{
    return face == FACE_FRONT ? 0 : BIT(face == FACE_REAR ? THREAT_REAR : THREAT_OUTFLANKED);
}

/* An enemy that is in sight, close, and free to attack. */
static bool menaces(const Battle *battle, UnitId enemy_id, int32_t side, const Box *place)
{
    const Unit *enemy = view_enemy((View){battle, side}, side, enemy_id);
    return enemy && is_free(enemy) && is_in_good_order(battle, enemy_id) &&
           boxes_within(place, &enemy->box, rules_of(battle)->threat_range);
}

static uint32_t threats_in_melee(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Weight heaviest = WEIGHT_LIGHT;
    int32_t attackers = 0;
    int32_t enemies = 0;
    uint32_t threats = 0;
    for_each_contact (contact, unit) {
        const Unit *enemy = &battle->units[contact->enemy];
        Weight weight = weight_of(&sheet_of(battle, contact->enemy)->profile);
        threats |= threat_at(contact->face);
        if (sheet_of(battle, contact->enemy)->stage == STAGE_RETREATING)
            continue;
        /* Numbers do not daunt an attacker until he is beaten. */
        enemies += !(contact->marks & MARK_ATTACKER) || sheet_of(battle, id)->doings.beaten ? enemy->models : 0;
        if (!(contact->marks & MARK_ATTACKER)) {
            attackers += enemy->models;
            heaviest = weight > heaviest ? weight : heaviest;
        }
    }
    if (is_heavier_attack(rules_of(battle), weight_of(&sheet_of(battle, id)->profile), unit->models, heaviest,
                          attackers))
        threats |= BIT(THREAT_HEAVIER_ATTACK);
    return threats | (is_overwhelmed(rules_of(battle), unit->models, enemies) ? BIT(THREAT_OVERWHELMED) : 0);
}

uint32_t lasting_threats(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    uint32_t threats = threats_in_melee(battle, id);
    if (!has_ground(battle->ruleset))
        return threats;
    for_each_unit (enemy, battle) {
        const Box *box = &battle->units[enemy].box;
        if (menaces(battle, enemy, unit->side, &unit->box) && box_face_toward(box, unit->box.centre) == FACE_FRONT)
            threats |= threat_at(box_face_toward(&unit->box, box->centre));
    }
    return threats;
}

/* There is room for it just beyond that face, and no free enemy is close to the spot. */
static bool is_open_beyond(const Battle *battle, UnitId id, Face face)
{
    const Unit *unit = &battle->units[id];
    Point way = direction_of(angle_normal(unit->box.facing + 90 * (int32_t)face));
    Length step = 2 * box_extent(&unit->box, way);
    Box spot = box_moved(&unit->box, point_along(unit->box.centre, way, step), unit->box.facing);
    Surroundings around;
    gather_surroundings(umpire_view(battle), id, step, false, &around);
    for_each_unit (enemy, battle)
        if (menaces(battle, enemy, unit->side, &spot))
            return false;
    return spot_is_free(&around, &spot);
}

bool is_surrounded(const Battle *battle, UnitId id)
{
    uint32_t faces = 0;
    for_each_contact (contact, &battle->units[id])
        faces |= BIT(contact->face);
    bool opposite = faces & faces >> 2 && has_ground(battle->ruleset);
    for (Face face = FACE_FRONT; opposite && face <= FACE_LEFT; face++)
        if (!(faces & BIT(face)) && is_open_beyond(battle, id, face))
            return false;
    return opposite;
}

bool is_safe(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    for_each_unit (other, battle) {
        const Unit *enemy = view_enemy(view_from(battle, id), unit->side, other);
        if (enemy && is_free(enemy) && is_within(battle, id, other, rules_of(battle)->safe_range))
            return false;
    }
    return !sheet_of(battle, id)->doings.pursued;
}
