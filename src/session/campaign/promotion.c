#include "session/campaign/veteran.h"

#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "systems/medieval/play/play.h"

/* M31 */
int32_t recorded_wins(const Veteran *veteran)
{
    return service_record_of(&veteran->game->battle, veteran->id).fights_won;
}

static char *promotion_text(const Game *game, Promotion promotion)
{
    g_autofree char *reason = note_text(game, promotion.reason);
    /* TRANSLATORS: a sentence that gives the reason, and a grade such as "veteran". */
    return g_strdup_printf(_("%s Its grade is now %s."), reason, translate_name(GRADE_NAMES[promotion.grade]));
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
    if (promotion.grade == record.grade)
        WORD_IN_EACH_LANGUAGE(add_event(veteran->campaign, veteran->member, "not_promoted"), "text",
                              note_text(veteran->game, promotion.reason));
    else
        WORD_IN_EACH_LANGUAGE(add_event(veteran->campaign, veteran->member, "promoted"), "text",
                              promotion_text(veteran->game, promotion));
    if (promotion.victorious_game)
        json_object_update_new(changed, json_pack("{sssi}", "grade", GRADE_NAMES[promotion.grade], "victorious_games",
                                                  record.victorious_games + 1));
}
