#include "support/rig.h"

#include "engine/wording/phrase.h"
#include "engine/wording/text.h"
#include "support/invented.h"

typedef struct LoadedDie {
    NoteId subject;
    UnitId roller;
    int32_t result;
} LoadedDie;

static void keep_event(void *context, const Battle *battle, const Event *event)
{
    Rig *rig = context;
    const Account *account = &event->account;
    Heard heard = {account->note, account->check != NULL, account->roll != NULL, .turn = event->turn,
                   .seen_by = event->seen_by};
    if (account->check)
        heard.check = *account->check;
    if (account->roll)
        heard.result = account->roll->result;
    g_array_append_val(rig->heard, heard);
    rig->scribe.hear(rig->scribe.context, battle, event);
}

Rig *rig_new(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);

    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    LoadedScenario *loaded =
        scenario_source_parse(&source, text, "test", &error) ? scenario_read(&source, &error) : NULL;
    if (!loaded)
        g_error("%s\n%s", text, error->message);
    Rig *rig = g_new0(Rig, 1);
    rig->loaded = loaded;
    rig->battle = opening_copy(loaded);
    rig->heard = g_array_new(false, false, sizeof(Heard));
    rig->loaded_dice = g_array_new(false, false, sizeof(LoadedDie));
    chronicle_attach(&rig->chronicle, &rig->battle, loaded->centimetres);
    rig->scribe = rig->battle.listener;
    rig->battle.listener = (Listener){keep_event, rig};
    return rig;
}

void rig_free(Rig *rig)
{
    chronicle_clear(&rig->chronicle);
    g_array_unref(rig->heard);
    g_array_unref(rig->loaded_dice);
    g_free(rig->battle.state);
    scenario_free(rig->loaded);
    g_free(rig);
}

char *rig_log(const Rig *rig, int32_t side)
{
    Text text;
    write_chronicle(text_open(&text), &rig->chronicle, side);
    return text_close(&text);
}

static void give_up(const Rig *rig, const char *why, const char *what)
{
    g_autofree char *log = rig_log(rig, NO_SIDE);
    fputs(log, stderr);
    fail_msg("%s %s", why, what);
}

UnitId rig_id(const Rig *rig, const char *name)
{
    if (!name)
        return NO_UNIT;
    for_each_unit (id, &rig->battle)
        if (g_str_equal(rig->battle.units[id].name, name))
            return id;
    give_up(rig, "no unit", name);
    return 0;
}

Unit *rig_unit(const Rig *rig, const char *name)
{
    return &rig->battle.units[rig_id(rig, name)];
}

void rig_load_dice(Rig *rig, NoteId subject, const char *roller, int32_t result)
{
    g_array_prepend_vals(rig->loaded_dice, &(LoadedDie){subject, rig_id(rig, roller), result}, 1);
}

static void answer_roll(Rig *rig)
{
    const State *state = rig->battle.state;
    for (guint index = 0; index < rig->loaded_dice->len; index++) {
        const LoadedDie *die = &g_array_index(rig->loaded_dice, LoadedDie, index);
        if (die->subject == state->check.subject && (die->roller == NO_UNIT || die->roller == state->roller)) {
            Roll roll = {.result = clamped(die->result, check_least_result(&state->check),
                                           check_greatest_result(&state->check))};
            assert_int_equal(battle_answer(&rig->battle, &roll).id, NO_NOTE);
            return;
        }
    }
    battle_roll(&rig->battle, rig->seed);
}

static void roll_until_asked(Rig *rig)
{
    battle_advance(&rig->battle);
    while (rig->battle.state->waiting == WAITING_FOR_ROLL)
        answer_roll(rig);
}

void rig_order(Rig *rig, Order order)
{
    Note refusal = battle_order(&rig->battle, &order);
    if (refusal.id != NO_NOTE)
        give_up(rig, "refused:", phrase_of(refusal.id)->name);
    roll_until_asked(rig);
}

static void decline(Rig *rig)
{
    const Prompt *prompt = &rig->battle.state->prompt;
    rig_order(rig, (Order){prompt_is_phase(prompt->kind) ? ORDER_DONE : ORDER_HOLD, prompt->unit});
}

void rig_until(Rig *rig, int32_t side, PromptKind prompt)
{
    const State *state = rig->battle.state;
    for (roll_until_asked(rig); state->waiting != BATTLE_OVER; decline(rig))
        if (state->prompt.side == side && state->prompt.kind == prompt)
            return;
    give_up(rig, "the battle ended before", "that prompt");
}

void rig_until_next(Rig *rig, int32_t side, PromptKind prompt)
{
    roll_until_asked(rig);
    decline(rig);
    rig_until(rig, side, prompt);
}

void rig_to_the_end(Rig *rig)
{
    for (roll_until_asked(rig); rig->battle.state->waiting != BATTLE_OVER;)
        decline(rig);
}

void rig_play_turn(Rig *rig, int32_t side, PlayerKind kind)
{
    const State *state = rig->battle.state;
    Player player;
    player_start(&player, kind, rig->seed, NULL);
    bool has_played = false;
    for (roll_until_asked(rig); state->waiting != BATTLE_OVER && !(has_played && state->active_side != side);) {
        has_played = has_played || state->active_side == side;
        if (state->prompt.side == side)
            rig_order(rig, player_choose(&player, (View){&rig->battle, side}));
        else
            decline(rig);
    }
}

NoteId rig_refusal(const Rig *rig, Order order)
{
    return view_refusal((View){&rig->battle, rig->battle.state->prompt.side}, &order).id;
}

Order move_to(const Rig *rig, const char *unit, double x, double y, Pace pace)
{
    return (Order){ORDER_MOVE, rig_id(rig, unit), .to = {WHOLE(x), WHOLE(y)}, .pace = pace};
}

Order aimed(const Rig *rig, OrderKind kind, const char *unit, const char *target)
{
    return (Order){kind, rig_id(rig, unit), rig_id(rig, target)};
}

static const Heard *find_heard(const Rig *rig, NoteId note, const char *unit, int nth)
{
    UnitId id = rig_id(rig, unit);
    for (guint index = 0; index < rig->heard->len; index++) {
        const Heard *heard = &g_array_index(rig->heard, Heard, index);
        if (heard->note.id == note && (!unit || heard->note.unit == id) && nth-- == 0)
            return heard;
    }
    return NULL;
}

int rig_count(const Rig *rig, NoteId note, const char *unit)
{
    int count = 0;
    while (find_heard(rig, note, unit, count))
        count++;
    return count;
}

const Heard *rig_heard(const Rig *rig, NoteId note, const char *unit, int nth)
{
    static const Heard NOTHING;
    const Heard *heard = find_heard(rig, note, unit, nth);
    if (!heard)
        give_up(rig, "never heard:", phrase_of(note)->name);
    return heard ? heard : &NOTHING;
}

bool has_term(const Check *check, NoteId note)
{
    for (int32_t index = 0; index < check->term_count; index++)
        if (check->terms[index].note == note)
            return true;
    return false;
}

int32_t term_amount(const Check *check, NoteId note)
{
    int32_t amount = 0;
    for (int32_t index = 0; index < check->term_count; index++)
        amount += check->terms[index].note == note ? check->terms[index].amount : 0;
    return amount;
}
