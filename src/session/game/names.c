/* Finds what a few words name, among what the side can see. */
#include "session/game/words.h"

#include "engine/battle/wings.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/seat.h"

static void free_words(void *words)
{
    if (words)
        g_array_unref(words);
}

Reader reader_new(const Game *game, Seat seat)
{
    Reader reader = {game, seat, seat_view(game, seat), g_ptr_array_new_with_free_func(free_words)};
    const Scenario *scenario = game->battle.scenario;
    for_each_unit (id, &game->battle)
        g_ptr_array_add(reader.names, view_knows(reader.view, id) ? words_of(game->battle.units[id].name) : NULL);
    for (int32_t index = 0; index < scenario->objective_count; index++)
        g_ptr_array_add(reader.names, words_of(scenario->objectives[index].name));
    return reader;
}

void reader_clear(Reader *reader)
{
    g_clear_pointer(&reader->names, g_ptr_array_unref);
    g_clear_pointer(&reader->complaint, g_free);
}

bool complain(Reader *reader, int progress, const char *format, ...)
{
    if (progress <= reader->progress)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_free(reader->complaint);
    g_autofree char *complaint = g_strdup_vprintf(format, arguments);
    reader->complaint = with_names_for_ids(reader->view, complaint);
    reader->progress = progress;
    va_end(arguments);
    return false;
}

/* A word may be cut short or declined, but a number must be whole. */
static Likeness word_likeness(const Word *given, const Word *name)
{
    if (g_str_equal(given->plain, name->plain))
        return g_str_equal(given->folded, name->folded) ? EXACT : UNACCENTED;
    if (g_ascii_isdigit(given->plain[0]))
        return UNLIKE;
    return g_str_has_prefix(name->plain, given->plain) ? SHORTENED : share_a_stem(given, name) ? INFLECTED : UNLIKE;
}

Likeness likeness(Span given, Span name)
{
    Likeness likeness = given.count == name.count ? EXACT : SHORTENED;
    int matched = 0;
    for (int index = 0; index < name.count && matched < given.count; index++) {
        Likeness like = word_likeness(given.at + matched, name.at + index);
        if (like == UNLIKE)
            continue;
        likeness = MIN(likeness, like);
        matched++;
    }
    return matched == given.count && matched > 0 ? likeness : UNLIKE;
}

static bool is_among(const Reader *reader, int32_t index, Among among)
{
    const Battle *battle = reader->view.battle;
    if (!reader->names->pdata[index] || index >= battle->state->unit_count)
        return reader->names->pdata[index] && among == AMONG_PLACES;
    /* In free play with no sides, any unit may be another's enemy. */
    bool has_no_sides = battle->scenario->free_play && is_one_sided(battle->scenario);
    return among >= AMONG_ALL || has_no_sides ||
           (battle->units[index].side == reader->view.side) == (among == AMONG_OWN);
}

static const char *name_at(const Reader *reader, int32_t index)
{
    const Battle *battle = reader->view.battle;
    int32_t units = battle->state->unit_count;
    return index < units ? battle->units[index].name : battle->scenario->objectives[index - units].name;
}

/* "Spearmen of Crown" tells two sides' namesakes apart. */
static Likeness likeness_to(const Reader *reader, Span span, int32_t index)
{
    const Battle *battle = reader->view.battle;
    Span name = span_of(reader->names->pdata[index]);
    Likeness best = likeness(span, name);
    for (int of = 1; best == UNLIKE && of < span.count - 1 && index < battle->state->unit_count; of++) {
        if (!is_word(span.at + of, "of"))
            continue;
        g_autoptr(GArray) side = words_of(side_name(reader->game, battle->units[index].side));
        if (likeness(span_from(span, of + 1), span_of(side)) != UNLIKE)
            best = likeness(span_before(span, of), name);
    }
    return best;
}

static bool complain_of_unknown(Reader *reader, Span span, Among among, int progress)
{
    static const char *const MESSAGES[] = {N_("You have no unit '%s'."), N_("No enemy '%s' is in sight."),
                                           N_("There is no unit '%s'."), N_("No unit or objective '%s' is in sight.")};
    if (progress <= reader->progress)
        return false;
    g_autofree char *given = span_text(span);
    g_autoptr(GError) error = NULL;
    Nearest nearest = nearest_to(given);
    for (int32_t index = 0; index < (int32_t)reader->names->len; index++)
        if (is_among(reader, index, among))
            nearest_offer(&nearest, name_at(reader, index));
    const Scenario *scenario = reader->view.battle->scenario;
    for (WingId wing = WING_LEFT; among == AMONG_OWN && scenario->ruleset->field && (int)wing < MAX_WINGS; wing++)
        if (reader->view.side != NO_SIDE && side_has_wing(scenario, reader->view.side, wing))
            nearest_offer(&nearest, wing_title(scenario, reader->view.side, wing));
    refuse_unknown(&error, NOWHERE, translate(MESSAGES[among]), &nearest);
    return complain(reader, progress, "%s", error->message);
}

/* Of two that are as like, a commander means his own unit and not his ally's. */
bool find_name(Reader *reader, Span span, Among among, int progress, int32_t *found)
{
    Likeness best = UNLIKE;
    int32_t rival = -1;
    if (span.count == 0)
        return complain(reader, progress, _("A name is missing."));
    UnitId piece = span.count == 1 ? piece_with_id(reader->view, span.at->plain) : NO_UNIT;
    if (piece != NO_UNIT && is_among(reader, piece, among)) {
        *found = piece;
        return true;
    }
    for (int32_t index = 0; index < (int32_t)reader->names->len; index++) {
        Likeness like = is_among(reader, index, among) ? likeness_to(reader, span, index) : UNLIKE;
        int precedence = like != best || like == UNLIKE ? (int)like - (int)best
                         : among == AMONG_OWN           ? seat_commands(reader->game, reader->seat, index) -
                                                    seat_commands(reader->game, reader->seat, *found)
                                              : 0;
        rival = precedence > 0 ? -1 : precedence == 0 ? index : rival;
        *found = precedence > 0 ? index : *found;
        best = MAX(best, like);
    }
    if (best == UNLIKE)
        return span.count > 1 && take_word(&span, "the") ? find_name(reader, span, among, progress, found)
                                                         : complain_of_unknown(reader, span, among, progress);
    if (rival < 0)
        return true;
    g_autofree char *given = span_text(span);
    if (g_str_equal(name_at(reader, *found), name_at(reader, rival)))
        return complain(reader, progress + 1, _("Both sides have a '%s'. Write '%s of %s'."), given, given,
                        side_name(reader->game, 0));
    return complain(reader, progress + 1, _("'%s' could be %s or %s."), given, name_at(reader, *found),
                    name_at(reader, rival));
}

bool has_exact_name(const Reader *reader, Span span, Among among)
{
    for (int32_t index = 0; index < (int32_t)reader->names->len; index++)
        if (is_among(reader, index, among) && likeness(span, span_of(reader->names->pdata[index])) >= UNACCENTED)
            return true;
    return false;
}

bool names_own_unit(Reader *reader, Span span)
{
    return find_name(reader, span, AMONG_OWN, -1, &(UnitId){0});
}

bool names_side(const Game *game, Span span, int32_t side)
{
    g_autoptr(GArray) words = words_of(side_name(game, side));
    g_autofree char *name = span_text(span_of(words));
    g_autofree char *given = span_text(span);
    return same_name(given, name);
}
