/* The blows of a round of melee, in their order (F31). */
#include "systems/fantasy/muster.h"
#include "systems/fantasy/play/play.h"
#include "systems/fantasy/psychology.h"

/* A part of a unit, and the contact through which it strikes: its own, or for a character his regiment's. */
typedef struct Strike {
    UnitId id, body;
    Striker striker;
    Contact *contact;
    int32_t priority;
} Strike;

static bool has_struck(const Battle *battle, const Strike *strike)
{
    if (strike->id != strike->body)
        return sheet_of(battle, strike->id)->fighting.struck & BIT(strike->striker);
    return strike->contact->marks & (uint32_t)MARK_STRUCK << strike->striker;
}

static void consider_strike(const Battle *battle, Strike *strike, Strike *best)
{
    Stance stance = stance_toward(battle, strike->body, strike->contact);
    Fighter unit = fighter_of(battle, strike->body);
    if (why_helpless(&unit, stance))
        return;
    if (strike->id != strike->body)
        unit = fighter_of(battle, strike->id);
    Profile mount;
    if (state_of(battle)->extras) {
        face_off(battle, strike->body, strike->contact, &unit, &(Fighter){0});
        unit = striker_in(&unit, strike->striker, mount_of(battle, strike->id, &mount));
    }
    strike->priority = striker_priority(&unit, strike->striker, stance);
    if (strike->priority > best->priority)
        *best = *strike;
}

static void consider_strikes(const Battle *battle, UnitId id, Strike *best)
{
    Strike strike = {id, unit_body(battle, id)};
    Striker first = state_of(battle)->extras ? STRIKER_IMPACT : STRIKER_RIDER;
    Striker last = sheet_of(battle, id)->profile.has_mount ? STRIKER_MOUNT : STRIKER_RIDER;
    for_each_contact (contact, &battle->units[strike.body]) {
        strike.contact = contact;
        for (strike.striker = first; strike.striker <= last; strike.striker++)
            if (!has_struck(battle, &strike))
                consider_strike(battle, &strike, best);
    }
}

/* F31: the front is shared out among the contacts, the earliest taking any odd models. */
static int32_t models_against(const Battle *battle, const Strike *strike, const Fighter *unit)
{
    const Unit *body = &battle->units[strike->body];
    int32_t fighting = fighting_models(rules_of(battle), unit);
    if (strike->id != strike->body)
        return fighting;
    return fighting / body->contact_count + (strike->contact - body->contacts < fighting % body->contact_count);
}

static UnitId living_guest(const Battle *battle, UnitId host)
{
    for_each_member (id, battle)
        if (battle->units[id].host == host && battle->units[id].models > 0)
            return id;
    return NO_UNIT;
}

/* Marks the strike as made, and says whom it falls on and with how many models. F8: any character comes first. */
static int32_t commit_strike(Battle *battle, const Strike *strike, const Fighter *unit, UnitId *target)
{
    Contact *contact = strike->contact;
    int32_t models = models_against(battle, strike, unit);
    bool is_guest = strike->id != strike->body;
    bool may_single_out = strike->striker != STRIKER_IMPACT;
    bool has_singled_out =
        may_single_out && !is_guest && contact->marks & (uint32_t)MARK_STRUCK_CHARACTER << strike->striker;
    UnitId character = may_single_out ? living_guest(battle, contact->enemy) : NO_UNIT;
    int32_t at_character =
        character != NO_UNIT || has_singled_out ? models_at_character(rules_of(battle), unit, models) : 0;
    bool singles_out = at_character > 0 && !has_singled_out;
    if (is_guest)
        sheet_of(battle, strike->id)->fighting.struck |= BIT(strike->striker);
    else
        contact->marks |= (uint32_t)(singles_out ? MARK_STRUCK_CHARACTER : MARK_STRUCK) << strike->striker;
    *target = singles_out ? character : contact->enemy;
    return singles_out ? at_character : models - at_character;
}

static bool strike_blow(Battle *battle, const Strike *strike)
{
    const Fighting *fighting = &sheet_of(battle, strike->id)->fighting;
    Fighter whole = fighter_of(battle, strike->id);
    Fighter facing;
    Profile mount;
    facing.circumstances = (Circumstances){0};
    face_off(battle, strike->body, strike->contact, &whole, &facing);
    Fighter unit = striker_in(&whole, strike->striker, mount_of(battle, strike->id, &mount));
    unit.models = strike->striker == STRIKER_RIDER ? fighting->standing : fighting->mounts_standing;
    Victim victim;
    int32_t models = commit_strike(battle, strike, &unit, &victim.id);
    if (models == 0 || battle->units[victim.id].models == 0)
        return false;

    victim.part = fighter_of(battle, victim.id);
    victim.part.circumstances = facing.circumstances;
    choose_half(battle, strike->id, unit.profile->strength, &victim);
    Stance stance = stance_toward(battle, strike->body, strike->contact);
    stance.frightened = stance.frightened && !steadfastness(&whole);
    if (victim.id != strike->contact->enemy && !has_trait(&unit, CHARACTER))
        tell(battle, NOTE(F8_SINGLED_OUT, strike->id, victim.id, models));
    striker_attack(&state_of(battle)->blow.attack, &unit, strike->striker, &victim.part, stance, models);
    battle_push(battle, STEP(next_blow, 0));
    launch_attack(battle, strike->id, &victim, false);
    return true;
}

/* Those who strike together do so with the models that they had before any of them struck. */
static void count_the_standing(Battle *battle)
{
    for_each_member (id, battle) {
        FantasySheet *sheet = sheet_of(battle, id);
        bool two_lives = has_monstrous_mount(&sheet->profile);
        sheet->fighting.standing = two_lives ? living_riders(sheet) : battle->units[id].models;
        sheet->fighting.mounts_standing = two_lives ? living_mounts(sheet) : battle->units[id].models;
    }
}

void step_next_blow(Battle *battle, Step step)
{
    (void)step;
    Melee *melee = &state_of(battle)->melee;
    for (;;) {
        Strike strike = {.priority = NEVER_STRIKES};
        for_each_member (id, battle)
            consider_strikes(battle, id, &strike);
        if (strike.priority == NEVER_STRIKES)
            return;
        if (strike.priority != melee->priority)
            count_the_standing(battle);
        melee->priority = strike.priority;
        if (strike_blow(battle, &strike))
            return;
    }
}
