#include "render/chronicle.h"

#include "engine/wording/battle_voice.h"

static void record_event(void *context, const Battle *battle, const Event *event)
{
    Chronicle *chronicle = context;
    BattleVoice voice;
    battle_voice_start(&voice, battle, chronicle->centimetres);
    Entry entry = {event->account.note.id, event->turn, event->seen_by, event->account.check != NULL,
                   account_text(&voice.voice, &event->account)};
    g_array_append_val(chronicle->entries, entry);
}

static void clear_entry(void *entry)
{
    g_free(((Entry *)entry)->text);
}

void chronicle_attach(Chronicle *chronicle, Battle *battle, bool centimetres)
{
    *chronicle = (Chronicle){g_array_new(false, false, sizeof(Entry)), centimetres};
    g_array_set_clear_func(chronicle->entries, clear_entry);
    battle->listener = (Listener){record_event, chronicle};
}

void chronicle_clear(Chronicle *chronicle)
{
    g_clear_pointer(&chronicle->entries, g_array_unref);
}

static bool is_known(const Entry *entry, int32_t side)
{
    return side == NO_SIDE || entry->seen_by & BIT(side);
}

bool is_heading(NoteId note)
{
    return phrase_of(note)->is_heading;
}

int account_depth(const Account *account)
{
    return is_heading(account->note.id) ? 0 : account->check ? 2 : 1;
}

json_t *modifiers_json(const Voice *voice, const Account *account)
{
    json_t *modifiers = json_array();
    for (int32_t index = 0; index < listed_count(account->check); index++) {
        Term term = listed_term(account->check, index);
        char rule[RULE_NUMBER_SIZE];
        Text text;
        say_note(text_open(&text), voice,
                 NOTE(term.note, account->note.unit, account->note.other, term.values[0], term.values[1]));
        json_array_append_new(modifiers, json_pack("{soso*so*ss*}", "text", json_of_text(text_close(&text)), "amount",
                                                   term.amount ? json_integer(term.amount) : NULL, "fraction",
                                                   term_fraction(term) ? json_of_decimal(term_fraction(term)) : NULL,
                                                   "rule", *note_rule(term.note, rule) ? rule : NULL));
    }
    return modifiers;
}

void write_chronicle(FILE *out, const Chronicle *chronicle, int32_t side)
{
    for (guint index = 0; index < chronicle->entries->len; index++) {
        const Entry *entry = &g_array_index(chronicle->entries, Entry, index);
        if (is_known(entry, side))
            fprintf(out, "%s%s\n", is_heading(entry->note) ? "\n" : entry->is_check ? "    " : "  ", entry->text);
    }
}

json_t *chronicle_json(const Chronicle *chronicle, int32_t side)
{
    json_t *events = json_array();
    for (guint index = 0; index < chronicle->entries->len; index++) {
        const Entry *entry = &g_array_index(chronicle->entries, Entry, index);
        char type[NOTE_TYPE_SIZE];
        char rule[RULE_NUMBER_SIZE];
        if (is_known(entry, side))
            json_array_append_new(events,
                                  json_pack("{sissssss*}", "turn", entry->turn, "type", note_type(entry->note, type),
                                            "text", entry->text, "rule", *note_rule(entry->note, rule) ? rule : NULL));
    }
    return events;
}
