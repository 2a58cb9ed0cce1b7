/* A round of melee, up to its last blow (F31). */
#include "rules/fantasy/muster.h"
#include "rules/fantasy/play/play.h"
#include "rules/fantasy/psychology.h"

Stance stance_toward(const Battle *battle, UnitId id, const Contact *contact)
{
    return (Stance){.first_round = contact->rounds == 0,
                    .charged = contact->marks & MARK_CHARGED,
                    .caught_running = contact->marks & MARK_CAUGHT_RUNNING,
                    .blundered = contact->marks & MARK_BLUNDERED,
                    .frightened = sheet_of(battle, id)->fighting.frightened,
                    .struck_from = approach_at(contact->face)};
}

static bool is_member(const Battle *battle, UnitId id)
{
    for_each_member (member, battle)
        if (member == id)
            return true;
    return false;
}

static void add_member(Battle *battle, UnitId id, UnitId *last)
{
    Unit *unit = &battle->units[id];
    sheet_of(battle, id)->fighting = (Fighting){.next = NO_UNIT, .quarry = NO_UNIT};
    *(*last == NO_UNIT ? &state_of(battle)->melee.first : &sheet_of(battle, *last)->fighting.next) = id;
    *last = id;
    state_of(battle)->melee.regiments += unit->host == NO_UNIT;
    for_each_contact (contact, unit)
        contact->marks &= ~(uint32_t)(MARK_STRUCK | MARK_STRUCK_CHARACTER);
    for (UnitId guest = 0; unit->guest_count > 0 && guest < battle->state->unit_count; guest++)
        if (battle->units[guest].host == id)
            add_member(battle, guest, last);
}

/* Lists everyone linked to a unit by contacts. False if some of them have already fought this turn. */
static bool gather_melee(Battle *battle, UnitId id)
{
    UnitId last = NO_UNIT;
    bool fresh = true;
    state_of(battle)->melee = (Melee){.first = NO_UNIT, .priority = INT32_MAX};
    add_member(battle, id, &last);
    for_each_member (member, battle) {
        fresh = fresh && (battle->units[member].host != NO_UNIT || !sheet_of(battle, member)->passing.fought);
        sheet_of(battle, member)->passing.fought = true;
        for_each_contact (contact, &battle->units[member])
            if (!is_member(battle, contact->enemy))
                add_member(battle, contact->enemy, &last);
    }
    return fresh;
}

static void announce_round(const Battle *battle, UnitId id)
{
    const Contact *opening = &battle->units[id].contacts[0];
    int32_t regiments = state_of(battle)->melee.regiments;
    tell(battle, regiments == 2 ? NOTE(F31_MELEE, id, opening->enemy, opening->rounds + 1)
                                : NOTE(F31_GREAT_MELEE, id, opening->enemy, regiments));
    for_each_member (member, battle) {
        Fighter unit = fighter_of(battle, member);
        for_each_contact (contact, &battle->units[member]) {
            Stance stance = stance_toward(battle, member, contact);
            NoteId reason = why_helpless(&unit, stance);
            if (reason == NO_NOTE && stance.first_round)
                reason = stance.blundered ? F63_STRIKES_LAST : stance.charged ? F31_CHARGER_FIRST : NO_NOTE;
            if (reason != NO_NOTE)
                tell(battle, NOTE(reason, member, contact->enemy));
        }
    }
}

/* A breakthrough goes before the next melee, which it may join. */
void step_next_melee(Battle *battle, Step step)
{
    for_each_unit (id, battle) {
        if (sheet_of(battle, id)->passing.may_break_through) {
            battle_push(battle, step);
            offer_breakthrough(battle, id);
            return;
        }
    }
    for_each_unit (id, battle) {
        if (!is_engaged(&battle->units[id]) || !is_active(battle, id) || sheet_of(battle, id)->passing.fought ||
            !gather_melee(battle, id))
            continue;
        if (battle->listener.hear)
            announce_round(battle, id);
        DO_NEXT(battle, STEP(fear_tests, id), STEP(next_blow, 0), STEP(end_round, 0), STEP(panics, 0), step);
        return;
    }
}

/* One test covers all that a unit faces, so it is taken against an enemy that it does fear, if there is one. */
static UnitId most_feared(const Battle *battle, UnitId id, Check *test)
{
    Fighter unit = fighter_of(battle, id);
    UnitId feared = NO_UNIT;
    for_each_member (other, battle) {
        Fighter enemy = fighter_of(battle, other);
        UnitId body = battle->units[other].host == NO_UNIT ? other : battle->units[other].host;
        const Contact *contact = is_frightening(&enemy) ? contact_with(&battle->units[id], body) : NULL;
        if (!contact || (feared != NO_UNIT && !check_is_waived(test)))
            continue;
        Check tried =
            fear_test(rules_of(battle), &unit, &enemy, contact->rounds == 0 ? MOMENT_MELEE_START : MOMENT_MELEE_LATER);
        if (contact->rounds == 0 || !check_is_waived(&tried)) {
            *test = tried;
            feared = other;
        }
    }
    return feared;
}

void step_fear_tests(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        Check test;
        UnitId feared = most_feared(battle, id, &test);
        if (feared == NO_UNIT)
            continue;
        battle_push(battle, STEP(fear_tests, sheet_of(battle, id)->fighting.next));
        await_roll(battle, id, feared, &test, STEP(fear_tested, id));
        return;
    }
}

void step_fear_tested(Battle *battle, Step step)
{
    sheet_of(battle, step.unit)->fighting.frightened = !step.result;
    if (!step.result)
        tell(battle, NOTE(F20_FRIGHTENED, step.unit, NO_UNIT));
}

/* A striker, and the contact through which it strikes: its own, or for a character his regiment's. */
typedef struct Strike {
    UnitId striker, body;
    Contact *contact;
    int32_t priority;
} Strike;

static void consider_strikes(const Battle *battle, UnitId id, Strike *best)
{
    UnitId body = battle->units[id].host == NO_UNIT ? id : battle->units[id].host;
    Fighter unit = fighter_of(battle, id);
    Fighter formation = fighter_of(battle, body);
    for_each_contact (contact, &battle->units[body]) {
        Stance stance = stance_toward(battle, body, contact);
        if ((body == id ? contact->marks & MARK_STRUCK : sheet_of(battle, id)->fighting.has_struck) ||
            why_helpless(&formation, stance))
            continue;
        int32_t priority = strike_priority(&unit, stance);
        if (best->striker == NO_UNIT || priority > best->priority)
            *best = (Strike){id, body, contact, priority};
    }
}

/* F31: the front is shared out among the contacts, the earliest taking any odd models. */
static int32_t models_against(const Battle *battle, const Strike *strike, const Fighter *unit)
{
    const Unit *body = &battle->units[strike->body];
    int32_t fighting = fighting_models(rules_of(battle), unit);
    if (strike->striker != strike->body)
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

/* Marks the strike as made, and says whom it falls on and with how many models. F8: a character first, then the rest.
 */
static int32_t commit_strike(Battle *battle, const Strike *strike, const Fighter *unit, UnitId *target)
{
    Contact *contact = strike->contact;
    int32_t models = models_against(battle, strike, unit);
    bool is_guest = strike->striker != strike->body;
    bool has_singled_out = !is_guest && contact->marks & MARK_STRUCK_CHARACTER;
    UnitId character = living_guest(battle, contact->enemy);
    int32_t at_character =
        character != NO_UNIT || has_singled_out ? models_at_character(rules_of(battle), unit, models) : 0;
    bool singles_out = at_character > 0 && !has_singled_out;
    if (is_guest)
        sheet_of(battle, strike->striker)->fighting.has_struck = true;
    else
        contact->marks |= singles_out ? MARK_STRUCK_CHARACTER : MARK_STRUCK;
    *target = singles_out ? character : contact->enemy;
    return singles_out ? at_character : models - at_character;
}

static bool strike_blow(Battle *battle, const Strike *strike)
{
    Fighter unit = fighter_of(battle, strike->striker);
    unit.models = sheet_of(battle, strike->striker)->fighting.standing;
    UnitId target = NO_UNIT;
    int32_t models = commit_strike(battle, strike, &unit, &target);
    if (models == 0 || battle->units[target].models == 0)
        return false;

    Fighter enemy = fighter_of(battle, target);
    Stance stance = stance_toward(battle, strike->body, strike->contact);
    if (stance.frightened && steadfastness(&unit))
        stance.frightened = false;
    if (target != strike->contact->enemy && !has_trait(&unit, CHARACTER))
        tell(battle, NOTE(F8_SINGLED_OUT, strike->striker, target, models));
    Check hit = melee_hit_roll(&unit, &enemy, stance, models);
    state_of(battle)->blow = (Blow){.strength = unit.profile->strength};
    battle_push(battle, STEP(next_blow, 0));
    await_roll(battle, strike->striker, target, &hit, STEP(harm, strike->striker, target));
    return true;
}

void step_next_blow(Battle *battle, Step step)
{
    (void)step;
    Melee *melee = &state_of(battle)->melee;
    for (;;) {
        Strike strike = {.striker = NO_UNIT};
        for_each_member (id, battle)
            consider_strikes(battle, id, &strike);
        if (strike.striker == NO_UNIT)
            return;
        /* Those who strike together do so with the models that they had before any of them struck. */
        if (strike.priority < melee->priority)
            for_each_member (id, battle)
                sheet_of(battle, id)->fighting.standing = battle->units[id].models;
        melee->priority = strike.priority;
        if (strike_blow(battle, &strike))
            return;
    }
}
