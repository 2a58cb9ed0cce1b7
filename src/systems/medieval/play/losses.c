/* Losses and what follows from them: fallen leaders (M45), dismay (M12) and fights won (M31, M32). */
#include "engine/battle/campaign.h"
#include "systems/medieval/play/play.h"

void concede_fights(Battle *battle, UnitId id)
{
    for_each_contact (contact, &battle->units[id]) {
        MedievalSheet *victor = sheet_of(battle, contact->enemy);
        if (victor->last_beaten == id || victor->stage >= STAGE_RETREATING ||
            battle->units[contact->enemy].models == 0 || (victor->this_cycle.beaten && !victor->this_cycle.won_round))
            continue;
        victor->last_beaten = id;
        tell(battle, NOTE(M31_FIGHT_WON, contact->enemy, id, ++victor->fights_won));
    }
}

void dismay_friends(Battle *battle, UnitId id)
{
    for_each_of_side (friend, battle, battle->units[id].side)
        if (friend != id && battle->units[friend].status == STATUS_STEADY &&
            is_within(battle, friend, id, rules_of(battle)->support_range))
            sheet_of(battle, friend)->new_threats |= BIT(THREAT_FRIENDS_DESTROYED);
}

void leader_falls(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    if (is_led_by(sheet, MEDIEVAL_LANCE)) {
        tell(battle, NOTE(M12_KNIGHT_FELL, id, NO_UNIT));
        sheet->new_threats |= BIT(THREAT_KNIGHT_KILLED);
    }
    if (is_led_by(sheet, MEDIEVAL_GENERAL)) {
        tell(battle, NOTE(M12_COMMANDER_FELL, id, NO_UNIT));
        battle->units[id].build.general = false;
        for_each_unit (other, battle)
            if (battle->units[other].side == battle->units[id].side && battle->units[other].status == STATUS_STEADY)
                sheet_of(battle, other)->new_threats |= BIT(THREAT_COMMANDER_KILLED);
    }
    sheet->leader_fallen = true;
}

void quit_the_field(Battle *battle, UnitId id, Status status)
{
    concede_fights(battle, id);
    if (status != STATUS_FLED && is_led_by(sheet_of(battle, id), MEDIEVAL_GENERAL))
        leader_falls(battle, id);
    /* Its friends have already seen a fleeing unit break. */
    if (status != STATUS_FLED && (battle->units[id].status == STATUS_STEADY || !rules_of(battle)->rout_dismays))
        dismay_friends(battle, id);
    set_status(battle, id, status);
}

void lose_figures(Battle *battle, UnitId id, int32_t count, LossWindow *window)
{
    Unit *unit = &battle->units[id];
    count = lesser(count, unit->models);
    unit->models -= count;
    record_losses(battle, id, count, window);
}

void record_losses(Battle *battle, UnitId id, int32_t count, LossWindow *window)
{
    const Unit *unit = &battle->units[id];
    if (count == 0)
        return;
    window->lost[0] += count;
    if (unit->models > 0) {
        tell(battle, NOTE(M42_FIGURES_LOST, id, NO_UNIT, count, unit->models, unit->mustered));
        return;
    }
    tell(battle, NOTE(M42_DESTROYED, id, NO_UNIT));
    quit_the_field(battle, id, STATUS_DESTROYED);
}

int32_t pass_losses_to_guard(const Battle *battle, UnitId id, int32_t count, UnitId *guard)
{
    *guard = casualty_bearer(battle, id);
    int32_t borne = *guard == id ? 0 : lesser(count, battle->units[*guard].models - 1);
    if (borne > 0)
        tell(battle, NOTE(K6_LOST_IN_ITS_PLACE, *guard, id));
    return borne;
}

void step_volley_fell(Battle *battle, Step step)
{
    UnitId guard = NO_UNIT;
    int32_t borne = pass_losses_to_guard(battle, step.unit, step.result, &guard);
    lose_figures(battle, guard, borne, &sheet_of(battle, guard)->shot_losses);
    lose_figures(battle, step.unit, step.result - borne, &sheet_of(battle, step.unit)->shot_losses);
}

void step_cut_down(Battle *battle, Step step)
{
    lose_figures(battle, step.unit, step.result, &sheet_of(battle, step.unit)->melee_losses);
}

/* M45: he runs the risk of any other figure, to the sixth below. Passing, he lives. */
void step_leader_risks(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        const MedievalSheet *sheet = sheet_of(battle, id);
        bool general = is_led_by(sheet, MEDIEVAL_GENERAL);
        if (!is_on_field(&battle->units[id]) || !(general || is_led_by(sheet, MEDIEVAL_LANCE)))
            continue;
        int32_t lost = sheet->shot_losses.lost[0] + sheet->melee_losses.lost[0];
        int32_t figures_before = battle->units[id].models + lost;
        int32_t sixths = 6 * lost / figures_before;
        if (sixths == 0)
            continue;
        Check roll =
            check_at_least(general ? M45_COMMANDER_AT_RISK : M45_KNIGHT_AT_RISK, ONE_D6, 1 + sixths, M45_SHARE_FALLEN);
        check_detail(&roll, lost, figures_before);
        battle_push(battle, STEP(leader_risks, id + 1));
        await_roll(battle, id, NO_UNIT, &roll, STEP(leader_rolled, id));
        return;
    }
}

void step_leader_rolled(Battle *battle, Step step)
{
    if (!step.result)
        leader_falls(battle, step.unit);
}

static ServiceRecord service_record_of(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    return (ServiceRecord){sheet->profile.grade, sheet->fights_won, unit->mustered,
                           unit->status == STATUS_SURRENDERED ? 0 : unit->models, sheet->profile.victorious_games};
}

void tell_records(const Battle *battle)
{
    for_each_unit (id, battle) {
        ServiceRecord record = service_record_of(battle, id);
        Note reason = promotion_of(rules_of(battle), &record, id).reason;
        if (reason.id != M31_NOT_VICTORIOUS && record.models > 0)
            tell(battle, reason);
    }
}

/* Victories and promotion in a campaign (M31, M32). */

static int32_t fights_won(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->fights_won;
}

/* From the grade that the campaign has given it, even if the game was set up with an older one. */
static void promote(const CampaignUnit *unit, const Battle *battle, UnitId id)
{
    MedievalSheet *sheet = unit->sheet;
    ServiceRecord record = service_record_of(battle, id);
    record.grade = sheet->profile.grade;
    record.victorious_games = sheet->profile.victorious_games;
    Promotion promotion = promotion_of(rules_of(battle), &record, id);
    if (promotion.reason.id == M31_NOT_VICTORIOUS || record.models == 0)
        return;
    CampaignEvent event = {
        "not_promoted", "%s", {{.note = promotion.reason}, {.choice = GRADE_NAMES[promotion.grade]}}};
    if (promotion.grade != record.grade) {
        event.type = "promoted";
        /* TRANSLATORS: a sentence that gives the reason, and a grade such as "veteran". */
        event.text = N_("%s Its grade is now %s.");
    }
    unit->tell(unit, event);
    if (!promotion.victorious_game)
        return;
    sheet->profile.grade = promotion.grade;
    sheet->profile.victorious_games++;
    unit->keep(unit, "grade");
    unit->keep(unit, "victorious_games");
}

const CampaignHooks MEDIEVAL_CAMPAIGN = {
    .fights_won = fights_won,
    .reward = promote,
    .earned_keys = (const char *const[]){"grade", "victorious_games", NULL},
    .grade_key = "grade",
};
