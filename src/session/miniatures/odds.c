/* The odds of a question about a game's units, by following every fall of the dice in a copy of its battle. */
#include "session/miniatures/asking.h"

#include "engine/battle/branching.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"

#include <math.h>

enum { MOST_ROLLS_EXPLAINED = 40 };

typedef struct UnitTotals {
    int32_t models; /* before */
    double losses, flees, destroyed;
} UnitTotals;

typedef struct BranchTotals {
    TableQuery *query;
    Values means;
    GArray *spreads[MAX_SPREADS]; /* of the question's measures of those names */
    UnitTotals units[MAX_UNITS];
} BranchTotals;

static bool waits_for_order(G_GNUC_UNUSED void *context, const Battle *battle, G_GNUC_UNUSED int32_t *progress)
{
    return battle->state->waiting == WAITING_FOR_ORDER;
}

static void count_measure(BranchTotals *totals, const char *name, double value, double chance)
{
    *value_slot(&totals->means, name) += chance * value;
    const char *const *names = totals->query->asked->spreads;
    int32_t index = names ? choice_index(names, name) : -1;
    if (index < 0)
        return;
    GArray *spread = totals->spreads[index];
    g_array_set_size(spread, MAX(spread->len, (guint)value + 1));
    g_array_index(spread, double, (guint)value) += chance;
}

static void count_branch(void *context, const Battle *after, double chance)
{
    BranchTotals *totals = context;
    const Battle *before = &totals->query->before;
    Values measures = {0};
    totals->query->answer.odds.chances[table_query_outcome(totals->query, after, &measures)] += chance;
    for (int32_t index = 0; index < measures.count; index++)
        count_measure(totals, measures.items[index].name, measures.items[index].value, chance);
    for_each_unit (id, before) {
        const Unit *unit = &after->units[id];
        UnitTotals *odds = &totals->units[id];
        odds->losses += chance * (odds->models - unit->models);
        odds->flees += chance * (unit->status == STATUS_FLEEING && before->units[id].status != STATUS_FLEEING);
        odds->destroyed += chance * (unit->models == 0 && odds->models > 0);
    }
}

/* A sum of many chances is good to about twelve places, and what is certain should read as such. */
static double tidied(double sum)
{
    return fabs(sum - round(sum)) < 1e-9 ? round(sum) : sum;
}

/* The battle's odds take the place of any that the question gave along with its reasons. */
static void branch(BranchTotals *totals, const Battle *staged)
{
    const TableQuery *query = totals->query;
    Odds *odds = &totals->query->answer.odds;
    *odds = (Odds){.values = odds->values};
    for_each_unit (id, staged)
        totals->units[id].models = query->before.units[id].models;
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        for_each_of_party (id, &query->staging.parties[party])
            if (query->staging.restated[party])
                totals->units[id].models = staged->units[id].models;

    Branching branching = {waits_for_order, .count = count_branch, .context = totals};
    g_autofree void *workspace = g_malloc(branching_size(staged, &branching));
    odds->trials = branch_battle(staged, &branching, workspace);

    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++)
        odds->chances[outcome] = odds->chances[outcome] > 0.5 ? tidied(odds->chances[outcome]) : odds->chances[outcome];
    for (int32_t index = 0; index < totals->means.count; index++)
        *value_slot(&odds->values, totals->means.items[index].name) = tidied(totals->means.items[index].value);
    for (int index = 0; index < MAX_SPREADS; index++)
        if (totals->spreads[index]->len > 0)
            odds->spreads[odds->spread_count++] =
                (Spread){query->asked->spreads[index], (double *)totals->spreads[index]->data,
                         (int32_t)totals->spreads[index]->len};
}

static void give_reason(TableQuery *query, const Battle *battle, Account account)
{
    BattleVoice voice;
    battle_voice_start(&voice, battle, query->answer.centimetres);
    answer_add_reason(&query->answer, &voice.voice, &account);
}

static void hear_reason(void *query, const Battle *battle, const Event *event)
{
    give_reason(query, battle, event->account);
}

/* At least one die succeeds, so that the roll which follows is shown too. */
static int32_t average_result(const Check *check)
{
    if (check->form == CHECK_TOTAL)
        return (check_least_result(check) + check_greatest_result(check)) / 2;
    return check->form == CHECK_AT_LEAST ? greater((int32_t)lround(check->dice.count * check_chance(check)), 1) : 1;
}

/* What is told before the first roll is certain. After it, the reasons are the rolls that average dice lead to. */
static void explain_by_playing(TableQuery *query, const Battle *staged)
{
    g_auto(Battle) battle = battle_clone(staged);
    const State *state = battle.state;
    battle.listener = (Listener){hear_reason, query};
    battle_advance(&battle);
    battle.listener = (Listener){0};
    for (int32_t count = 0; state->waiting == WAITING_FOR_ROLL && count < MOST_ROLLS_EXPLAINED; count++) {
        if (count == 1)
            give_reason(query, &battle, (Account){NOTE(TABLE_AVERAGE_DICE, NO_UNIT, NO_UNIT)});
        give_reason(query, &battle, account_of_check(state->roller, state->opponent, &state->check, NULL));
        battle_answer(&battle, &(Roll){average_result(&state->check)});
    }
}

/* The dice with which a throw begins, or NULL if it needs none. */
static json_t *first_roll_json(TableQuery *query, Battle *staged)
{
    const Answer *answer = &query->answer;
    TableDice none = {0};
    if (!query->is_staged) {
        ask_with_dice(&(Asking){query->query.question, answer->rules, answer->facts}, &none, &(Throw){0});
    } else {
        battle_advance(staged);
        if (staged->state->waiting == WAITING_FOR_ROLL)
            roll_from_table(&staged->state->check, &none, &(Roll){0});
    }
    return none.missing.count > 0 ? json_pack("{sisi}", "count", none.missing.count, "sides", none.missing.sides)
                                  : NULL;
}

static bool is_concerned(const BranchTotals *totals, UnitId id)
{
    const UnitList *parties = totals->query->staging.parties;
    return totals->units[id].losses + totals->units[id].flees > 0 || party_holds(&parties[THE_UNIT], id) ||
           party_holds(&parties[THE_ENEMY], id);
}

static json_t *units_json(const BranchTotals *totals)
{
    const Battle *before = &totals->query->before;
    json_t *units = json_array();
    for_each_unit (id, before) {
        const UnitTotals *odds = &totals->units[id];
        if (is_concerned(totals, id))
            json_array_append_new(units, json_pack("{sssfsfsf}", "name", before->units[id].name, "losses",
                                                   tidied(odds->losses), "flees", tidied(odds->flees), "destroyed",
                                                   tidied(odds->destroyed)));
    }
    return units;
}

static char *odds_text(const BranchTotals *totals, bool by_unit)
{
    const Battle *before = &totals->query->before;
    g_autofree char *answer = answer_text(&totals->query->answer);
    Text text;
    FILE *out = text_open(&text);
    fputs(answer, out);
    for_each_unit (id, before) {
        const UnitTotals *odds = &totals->units[id];
        g_autofree char *flees = percent_text(tidied(odds->flees));
        g_autofree char *destroyed = percent_text(tidied(odds->destroyed));
        if (by_unit && is_concerned(totals, id))
            fprintf(out, _("  %s: loses %s on average; flees %s; destroyed %s.\n"), before->units[id].name,
                    numeral("%.1f", odds->losses).text, flees, destroyed);
    }
    if (totals->query->answer.odds.trials > 0)
        fprintf(out, _("Sampled from %d trials.\n"), totals->query->answer.odds.trials);
    else
        fputs(_("These odds are exact.\n"), out);
    return text_close(&text);
}

bool table_query_odds(TableQuery *query, TableReply *reply, GError **error)
{
    /* 1. The reasons: the question's own, or else what the battle tells. */
    Answer *answer = &query->answer;
    g_auto(Battle) staged = battle_clone(&query->before);
    answer->itemised = reply->json != NULL;
    staged.listener = (Listener){query->has_own_facts ? hear_reason : NULL, query};
    if (query->is_staged && !allowed(query->game, table_query_stage(query, &staged), error))
        return false;
    staged.listener = (Listener){0};
    if (query->has_own_facts)
        explain_by_playing(query, &staged);
    else
        answer_find_odds(answer);

    /* 2. The odds. */
    BranchTotals totals = {query};
    bool branches = query->is_staged && query->asked->read;
    for (int index = 0; index < MAX_SPREADS; index++)
        totals.spreads[index] = g_array_new(false, true, sizeof(double));
    if (branches)
        branch(&totals, &staged);

    /* 3. The reply. */
    if (reply->json) {
        g_autofree char *text = answer_json(answer);
        json_object_update_new(reply->json, json_loads(text, 0, NULL));
        json_object_update_new(reply->json,
                               json_pack("{sbsiso*so*}", "exact", answer->odds.trials == 0, "trials",
                                         answer->odds.trials, "units", branches ? units_json(&totals) : NULL,
                                         "first_roll", first_roll_json(query, &staged)));
    } else {
        reply->text = odds_text(&totals, branches && query->asked->several);
    }
    for (int index = 0; index < MAX_SPREADS; index++)
        g_array_unref(totals.spreads[index]);
    answer->odds.spread_count = 0;
    return true;
}
