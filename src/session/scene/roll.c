#include "session/scene/roll.h"

#include "engine/wording/translate.h"
#include "render/chronicle.h"
#include "session/game/log.h"

bool is_passed_or_failed(const Check *check)
{
    return check->form != CHECK_TOTAL && (check->form != CHECK_AT_LEAST || check->dice.count == 1);
}

static char *need_text(const Check *check)
{
    int32_t target = check_target(check);
    if (check->form == CHECK_AT_MOST)
        return g_strdup_printf(_("%d or less"), target);
    if (check->form == CHECK_AT_LEAST && target > check->dice.sides)
        return g_strdup_printf(_("%d, and then %d or more"), check->dice.sides, target - FOLLOW_UP_STEP);
    return g_strdup_printf(_("%d or more"), target);
}

/* Marks the next `count` faces, and returns how many of them reached the target. */
static int32_t mark_hits(json_t *hits, const json_t *faces, int32_t count, int32_t target)
{
    int32_t reached = 0;
    for (; count > 0 && json_array_size(hits) < json_array_size(faces); count--) {
        bool hit = json_integer_value(json_array_get(faces, json_array_size(hits))) >= target;
        json_array_append_new(hits, json_boolean(hit));
        reached += hit;
    }
    return reached;
}

/* The faces stand as a Roll has them: the dice, their follow-ups, and then the same for any re-rolls. */
static json_t *hits_json(const Check *check, const json_t *faces)
{
    json_t *hits = json_array();
    int32_t target = check_target(check);
    for (int32_t count = check->dice.count, round = 0; round < 2; round++) {
        int32_t reached = mark_hits(hits, faces, count, lesser(target, check->dice.sides));
        count -= target > check->dice.sides ? mark_hits(hits, faces, reached, target - FOLLOW_UP_STEP) : reached;
    }
    return hits;
}

static json_t *throw_json(const Check *check, int32_t result, json_t *faces, json_t *modifiers, const char *source)
{
    json_t *json = json_pack("{sisisisOsOss}", "count", check->dice.count, "sides", check->dice.sides, "result",
                             check_successes(check, result), "faces", faces, "modifiers", modifiers, "source", source);
    double fraction = 0;
    for_each_json (modifier, modifiers)
        fraction += json_number_value(json_object_get(modifier, "fraction"));
    if (fraction != 0)
        json_object_set_new(json, "result", json_of_number(result + fraction));
    if (check->form == CHECK_AT_LEAST)
        json_object_set_new(json, "hits", hits_json(check, faces));
    if (is_passed_or_failed(check))
        json_object_set_new(json, "passed", json_boolean(result));
    if (check->form != CHECK_TOTAL)
        json_object_update_new(json, json_pack("{soso}", "needs", json_of_text(need_text(check)), "chance",
                                               json_of_number(check_chance(check))));
    return json;
}

json_t *seeded_throw_json(const Voice *voice, const Account *account)
{
    g_autoptr(Json) faces = faces_json(account->roll);
    g_autoptr(Json) modifiers = modifiers_json(voice, account);
    return throw_json(account->check, account->roll->result, faces, modifiers, "seed");
}

json_t *logged_throw_json(const json_t *entry)
{
    const json_t *json = json_object_get(entry, "roll");
    LoggedRoll roll;
    if (!json_is_array(json_object_get(json, "faces")) || !logged_roll_read(json, &roll, NULL))
        return NULL;
    g_autoptr(Json) modifiers = json_array();
    json_array_extend(modifiers, worded_at(entry, "modifiers"));
    return throw_json(&roll.check, roll.result, json_object_get(json, "faces"), modifiers, text_at(json, "source"));
}
