#include "engine/wording/say.h"

#include "engine/battle/card.h"
#include "engine/extras/labels.h"
#include "engine/field/terrain.h"
#include "engine/wording/nearest.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <string.h>

/* A name cannot be declined, so a language with cases puts a noun before it to take them. */

/* TRANSLATORS: the forms of a noun, each after the name of its case. See "Names" in po/README.md. */
static const char *const NOUNS[] = {[NOUN_UNIT] = NC_("stand-in name", "Unit"),
                                    [NOUN_CHARACTER] = NC_("stand-in name", "Character"),
                                    [NOUN_MONSTER] = NC_("stand-in name", "Monster")};

const char *noun_word(Noun noun)
{
    return NOUNS[noun];
}

/* What follows "gen=" in "nom=отряд|gen=отряда", or NULL. `wanted` is the rest of a placeholder, as in "gen}". */
static const char *find_form(const char *forms, const char *wanted)
{
    size_t length = strcspn(wanted, "}");
    for (; *forms; forms += strspn(forms, "|")) {
        if (strncmp(forms, wanted, length) == 0 && forms[length] == '=')
            return forms + length + 1;
        forms += strcspn(forms, "|");
    }
    return NULL;
}

void say_unit(FILE *out, const Voice *voice, UnitId unit, const char *style)
{
    Calling calling = voice->calling_of ? voice->calling_of(voice->context, unit) : (Calling){NOUNS[NOUN_UNIT]};
    const char *name = voice->name_of(voice->context, NAMED_UNIT, unit);
    const char *wanted = *style == ':' ? style + 1 : calling.nameless ? "Nom" : NULL;
    const char *form = wanted ? find_form(translate_in("stand-in name", calling.noun), wanted) : NULL;
    if (!form) {
        fputs(name, out);
        return;
    }
    fwrite(form, 1, strcspn(form, "|"), out);
    if (!calling.nameless)
        fprintf(out, translate_in("name after its noun", " '%s'"), name);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *label_text(const Voice *voice, UnitId unit, Label label)
{
    return voice->label_of ? voice->label_of(voice->context, unit, label)
                           : voice->name_of(voice->context, NAMED_UNIT, label_as_unit(label, unit));
}

/* Hetman's own traits and reminders are in the catalogue. The user's are not, and stay as they are. */
static void say_label(FILE *out, const Voice *voice, UnitId unit, Label label)
{
    const char *text = label_text(voice, unit, label);
    if (label < TRAIT_LABELS)
        write_name(out, text);
    else
        fputs(label >= LABEL_REMINDER ? translate(text) : text, out);
}

static void suggest_trait(FILE *out, const Voice *voice, UnitId unit)
{
    Nearest nearest = nearest_to(label_text(voice, unit, LABEL_STRANGER));
    for (Label label = 0; label < TRAIT_LABELS; label++) {
        const char *name = label_text(voice, unit, label);
        if (!*name)
            continue;
        nearest_offer(&nearest, name);
        nearest_offer(&nearest, translate_name(name));
    }
    nearest_suggest(out, &nearest);
}

/* `forms` is the rest of "{1|рана|раны|ран}". */
static void say_inflection(FILE *out, int32_t count, const char *forms)
{
    for (uint32_t form = plural_form(count); form > 0 && *forms == '|'; form--)
        forms += 1 + strcspn(forms + 1, "|}");
    if (*forms == '|')
        fwrite(forms + 1, 1, strcspn(forms + 1, "|}"), out);
}

static void say_value(FILE *out, const Voice *voice, Note note, int32_t value, const char *style)
{
    char text[WORD_SIZE];
    if (*style == '|') {
        say_inflection(out, value, style);
    } else if (starts_with(style, ":length")) {
        /* Nobody at a table measures finer than a tenth. */
        int32_t tenths = (value + ONE / 20) / (ONE / 10) * (ONE / 10);
        fputs(length_numeral(value % (ONE / 4) == 0 ? value : tenths, voice->centimetres).text, out);
    } else if (starts_with(style, ":decimal")) {
        fputs(decimal_numeral(value).text, out);
    } else if (starts_with(style, ":fraction")) {
        fputs(numeral("%+g", (double)value / ONE).text, out);
    } else if (starts_with(style, ":card")) {
        card_write_symbols(value, text);
        fputs(card_is_joker(value) ? _("a joker") : text, out);
    } else if (starts_with(style, ":terrain")) {
        write_name(out, TERRAIN_NAMES[value]);
    } else if (starts_with(style, ":side")) {
        fputs(voice->name_of(voice->context, NAMED_SIDE, value), out);
    } else if (starts_with(style, ":name")) {
        fputs(voice->name_of(voice->context, NAMED_BY_RULESET, value), out);
    } else if (starts_with(style, ":objective")) {
        fputs(voice->name_of(voice->context, NAMED_OBJECTIVE, value), out);
    } else if (starts_with(style, ":note") && value == LABEL_SUGGESTION) {
        suggest_trait(out, voice, note.unit);
    } else if (starts_with(style, ":note") && is_label(value)) {
        say_label(out, voice, note.unit, value);
    } else if (starts_with(style, ":note")) {
        note.id = value;
        say_note(out, voice, note);
    } else {
        fprintf(out, starts_with(style, ":signed") ? "%+d" : "%d", value);
    }
}

static void say_template(FILE *out, const Voice *voice, Note note, const char *text, const char *end)
{
    while (text < end) {
        const char *open = memchr(text, '{', (size_t)(end - text));
        fwrite(text, 1, (size_t)((open ? open : end) - text), out);
        const char *close = open ? strchr(open, '}') : NULL;
        if (!close)
            return;
        if (open[1] >= '0' && open[1] < '0' + NOTE_VALUES)
            say_value(out, voice, note, note.values[open[1] - '0'], open + 2);
        else
            say_unit(out, voice, starts_with(open, "{unit") ? note.unit : note.other, open + strcspn(open, ":}"));
        text = close + 1;
    }
}

static const char *template_of(const Voice *voice, Note note)
{
    const Phrase *phrase = voice->turns_are_cycles ? phrase_in_cycles(note.id) : phrase_of(note.id);
    return phrase->plural ? translate_count(phrase->text, phrase->plural, note.values[0]) : translate(phrase->text);
}

void say_note(FILE *out, const Voice *voice, Note note)
{
    const char *text = template_of(voice, note);
    say_template(out, voice, note, text, text + strlen(text));
}

void say_cited(FILE *out, const Voice *voice, Note note)
{
    const char *text = template_of(voice, note);
    const char *end = text + strlen(text);
    const char *stop = end[-1] == '.' ? end - 1 : end;
    char rule[RULE_NUMBER_SIZE];
    say_template(out, voice, note, text, stop);
    if (*note_rule(note.id, rule))
        fprintf(out, " (%s)", rule);
    fputs(stop, out);
}
