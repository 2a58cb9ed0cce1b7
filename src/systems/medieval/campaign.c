/* Victories and promotion in a campaign (M31, M32). */
#include "engine/battle/campaign.h"
#include "systems/medieval/play/play.h"

static int32_t fights_won(const Battle *battle, UnitId id)
{
    return service_record_of(battle, id).fights_won;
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
