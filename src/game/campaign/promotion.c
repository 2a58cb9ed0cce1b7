#include "game/campaign/veteran.h"

#include "game/log.h"
#include "rules/medieval/play/play.h"
#include "wording/translate.h"

/* M31 */
int32_t recorded_wins(const Veteran *veteran)
{
    return service_record_of(&veteran->game->battle, veteran->id).fights_won;
}

/* M32, from the grade that the campaign has given it, even if the game was set up with an older one. */
void promote_veteran(const Veteran *veteran)
{
    const Battle *battle = &veteran->game->battle;
    json_t *changed = json_object_get(veteran->member.unit, "changed");
    ServiceRecord record = service_record_of(battle, veteran->id);
    int32_t earned = choice_index(GRADE_NAMES, text_at(changed, "grade"));
    if (earned >= 0) {
        record.grade = (Grade)earned;
        record.victorious_games = int_at(changed, "victorious_games");
    }
    Promotion promotion = promotion_of(rules_of(battle), &record, veteran->id);
    if (promotion.reason.id == M31_NOT_VICTORIOUS || record.models == 0)
        return;
    g_autofree char *reason = note_text(veteran->game, promotion.reason);
    if (promotion.grade == record.grade)
        chronicle_member(veteran->campaign, veteran->member, "not_promoted", "%s", reason);
    else
        chronicle_member(veteran->campaign, veteran->member, "promoted", _("%s Its grade is now %s."), reason,
                         GRADE_NAMES[promotion.grade]);
    if (promotion.victorious_game)
        json_object_update_new(changed, json_pack("{sssi}", "grade", GRADE_NAMES[promotion.grade], "victorious_games",
                                                  record.victorious_games + 1));
}
