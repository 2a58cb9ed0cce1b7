#include "render/profile.h"

#include "engine/wording/say_key.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/json.h"

static void write_value(FILE *out, const Key *key, const void *record);

/* A kind of "other", or a choice of none, says nothing. X7: a power that gives a trait strikes no blow. */
static bool is_idle(const Key *keys, const Key *key, const void *record)
{
    if (key->type == KEY_CHOICE)
        return g_strv_contains((const char *const[]){"other", "none", NULL}, key->choices[key_number(key, record)]);
    const Key *trait = key_named(keys, "trait");
    return trait && g_str_equal(key->name, "strength") && *((const char *)record + trait->offset) != '\0';
}

/* "bow, range 24, strength 3": the `first` key says what it is. Returns how many have been written. */
static int write_record(FILE *out, const Key *first, const Key *keys, const void *record, int written)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            written = write_record(out, first, key->keys, (const char *)record + key->offset, written);
            continue;
        }
        g_autoptr(Json) value = key_has_value(key, record) ? json_of_key(key, record) : NULL;
        bool blank = json_is_false(value) || (json_is_array(value) && json_array_size(value) == 0) ||
                     (json_is_string(value) && json_string_length(value) == 0) ||
                     (json_is_number(value) && json_number_value(value) == 0);
        if (!value || blank || is_idle(keys, key, record))
            continue;
        fputs(written++ > 0 ? ", " : "", out);
        if (key != first)
            write_name(out, key->name);
        if (key->type == KEY_FLAG)
            continue;
        fputs(key == first ? "" : " ", out);
        write_value(out, key, record);
    }
    return written;
}

static void write_value(FILE *out, const Key *key, const void *record)
{
    g_autoptr(Json) members = key->type == KEY_SET ? json_of_key(key, record) : NULL;
    if (members) {
        for_each_json (member, members) {
            fputs(member_index > 0 ? ", " : "", out);
            write_name(out, json_string_value(member));
        }
    } else if (key->type == KEY_LIST || key->type == KEY_MAP) {
        for (int32_t index = 0; index < key_item_count(key, record); index++) {
            fputs(index > 0 ? "; " : "", out);
            write_value(out, key->keys, key_item(key, record, index));
            if (key->type == KEY_MAP) {
                fputc(' ', out);
                write_value(out, &key->keys[1], key_item(key, record, index));
            }
        }
    } else if (key->type == KEY_RECORD) {
        write_record(out, key->keys, key->keys, (const char *)record + key->offset, 0);
    } else if (key->type == KEY_CHOICE) {
        write_name(out, key->choices[key_number(key, record)]);
    } else if (key->type == KEY_WORD) {
        write_name(out, (const char *)record + key->offset);
    } else if (key->type == KEY_TEXT) {
        fputs((const char *)record + key->offset, out);
    } else if (key->type == KEY_FLAG) {
        fputs(key_number(key, record) ? _("yes") : _("no"), out);
    } else {
        say_key_translated(out, key, record);
    }
}

char *value_in_words(const Key *key, const void *record)
{
    Text text;
    write_value(text_open(&text), key, record);
    return text_close(&text);
}

Battle without_secrets(const Battle *battle, int32_t side)
{
    size_t size = aligned_size(battle_size(battle->ruleset, battle->state->capacity));
    char *block = g_malloc(size + scenario_copy_size(battle->ruleset));
    Battle copy = battle_copy(battle, block);
    void *settings[SIDES];
    copy.scenario = scenario_copy(battle->scenario, block + size, settings);
    if (battle->ruleset->forget_secrets)
        battle->ruleset->forget_secrets(&copy, side, settings);
    return copy;
}
