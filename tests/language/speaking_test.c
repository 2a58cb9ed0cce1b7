#include "session/game/games.h"

#include "engine/battle/notes.h"
#include "engine/wording/say.h"
#include "engine/wording/translate.h"
#include "systems/fantasy/notes.h"

#include <hetman/language.h>
#include <hetman/scene.h>

#define HELP "Show this help"

TEST(a_language_is_chosen_by_code_locale_or_header)
{
    static const char *const CASES[][2] = {
        {"ru", "ru"},
        {"PL_pl.UTF-8@euro", "pl"},
        {"uk:ru:en", "ru"},
        {"de-DE, pl;q=0.8, en;q=0.5", "pl"},
        {"en;q=0.2,ru-RU;q=0.9", "ru"},
        {"en-GB,pl", "en"},
        {"ru;q=0", NULL},
        {"rus", NULL},
        {"C", NULL},
        {"", NULL},
        {NULL, NULL},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        hm_set_language("pl");
        assert_int_equal(hm_set_language(CASES[index][0]), CASES[index][1] != NULL);
        assert_string_equal(hm_language(), CASES[index][1] ? CASES[index][1] : "en");
    }
}

static void *speak_polish(G_GNUC_UNUSED void *context)
{
    const char *before = hm_translate(HELP);
    hm_set_language("pl");
    return g_strjoin("/", before, hm_translate(HELP), NULL);
}

TEST(each_thread_has_its_own_language)
{
    hm_set_language("ru");
    g_autofree char *other = g_thread_join(g_thread_new(NULL, speak_polish, NULL));
    assert_string_equal(other, HELP "/Pokaż tę pomoc");
    assert_string_equal(hm_translate(HELP), "Показать эту справку");
    assert_string_equal(hm_translate("No such message"), "No such message");
    assert_string_equal(hm_translate(""), "");
    hm_set_language("en");
}

TEST(plurals_follow_each_grammar)
{
    static const int32_t COUNTS[] = {0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 101, 112, -3};
    static const char *const FORMS[][2] = {{"en", "1011111111111"}, {"ru", "2011222201021"}, {"pl", "2011222221221"}};
    for (int language = 0; language < COUNT_OF(FORMS); language++) {
        hm_set_language(FORMS[language][0]);
        for (int index = 0; index < COUNT_OF(COUNTS); index++)
            assert_int_equal(plural_form(COUNTS[index]), FORMS[language][1][index] - '0');
    }
    hm_set_language("ru");
    assert_contains(hm_translate_count("%s won %d fight.", "%s won %d fights.", 21), "%d схватке");
    assert_contains(hm_translate_count("%s won %d fight.", "%s won %d fights.", 5), "%d схватках");
    hm_set_language("en");
}

static const char *any_name(G_GNUC_UNUSED const void *context, G_GNUC_UNUSED Named what, G_GNUC_UNUSED int32_t index)
{
    return "Огры";
}

TEST(a_word_in_a_phrase_agrees_with_its_number)
{
    static const struct {
        int32_t degrees;
        const char *words;
    } CASES[] = {{21, "21 градус,"}, {3, "3 градуса,"}, {45, "45 градусов,"}};
    hm_set_language("ru");
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Account account = {NOTE(H3_TURNED, 0, NO_UNIT, CASES[index].degrees)};
        g_autofree char *text = account_text(&(Voice){any_name}, &account);
        assert_contains(text, CASES[index].words);
    }
    hm_set_language("en");
}

TEST(so_does_a_verb)
{
    hm_set_language("pl");
    g_autofree char *three = account_text(&(Voice){any_name}, &(Account){NOTE(F31_GREAT_MELEE, 0, 1, 3)});
    g_autofree char *five = account_text(&(Voice){any_name}, &(Account){NOTE(F31_GREAT_MELEE, 0, 1, 5)});
    hm_set_language("en");
    assert_contains(three, "biorą udział 3 oddziały");
    assert_contains(five, "bierze udział 5 oddziałów");
}

TEST(the_noun_before_a_name_suits_what_is_named)
{
    static const char HUNT[] = "field: {width: 40, depth: 40}\nturns: 1\nfirst_turn: A\nsides:\n"
                               "- {name: A, units: [{name: Iwo, at: [20, 10], traits: character, card: 2D}]}\n"
                               "- {name: B, units: [{name: Worm, at: [20, 15], kind: monster, traits: ridden}]}\n";
    g_autofree char *battle = g_strconcat("battle --seed 1 ", scratch_file("hunt.yaml", HUNT), NULL);
    const char *const cases[][3] = {
        {battle, "Персонаж «Iwo» атаковал и бьёт первым", "bohater „Iwo” uderza pierwszy"},
        {battle, "объявлена атака на монстра «Worm»", "deklaracja szarży na potwora „Worm”"},
        {"ask fantasy.melee unit.name=Orcs enemy.name=Iwo enemy.traits=character", "на ранение персонажа «Iwo»",
         "oddział „Orcs” uderza"},
        {"ask fantasy.melee unit.kind=monster", "Монстр, бросок на ранение противника (",
         "Potwór, rzut na zranienie przeciwnika ("},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        g_auto(Run) russian = hetman("%s --lang ru", cases[index][0]);
        g_auto(Run) polish = hetman("%s --lang pl", cases[index][0]);
        assert_contains(russian.out, cases[index][1]);
        assert_contains(polish.out, cases[index][2]);
    }
}

TEST(a_medieval_turn_is_a_cycle)
{
    const char *game = scratch_file("cycles.game", NULL);
    json_decref(hetman_json("game new wagon-fort %s --seed 1 --player Crusade=cards", game));
    g_autofree char *show = g_strconcat("game show ", game, NULL);
    const char *const commands[] = {"battle wagon-fort --seed 1", "sim wagon-fort --seed 1 --battles 6",
                                    "sweep wagon-fort --seed 1 --battles 1 --vary rite_cycles=1", "check wagon-fort",
                                    show};
    static const char *const WORDS[][3] = {{"en", "cycle", "\\bturns?:? \\d|\\d turns|  turns"},
                                           {"ru", "цикл", "\\bход(а|у|ов:)? \\d|ходах|ходы"},
                                           {"pl", "cykl", "\\btur(a|ze|y:) \\d|\\d tur\\b|  tury"}};
    for (int index = 0; index < COUNT_OF(commands); index++) {
        for (int language = 0; language < COUNT_OF(WORDS); language++) {
            g_auto(Run) run = hetman("%s --lang %s", commands[index], WORDS[language][0]);
            assert_true(g_regex_match_simple(WORDS[language][1], run.out, G_REGEX_CASELESS, 0));
            if (g_regex_match_simple(WORDS[language][2], run.out, G_REGEX_CASELESS, 0))
                fail_msg("%s counts turns:\n%s", commands[index], run.out);
        }
    }
    assert_refused("It is cycle 1.", "game orders %s 'Цикл 2' 'all hold'", game);
}

static void assert_help_says(const char *language, const char *locale, const char *arguments, const char *wanted)
{
    g_setenv("LANGUAGE", language, true);
    g_setenv("LC_ALL", locale, true);
    g_auto(Run) run = hetman("%s", arguments);
    g_setenv("LANGUAGE", "en", true);
    g_unsetenv("LC_ALL");
    assert_contains(run.out, wanted);
}

TEST(the_program_needs_no_installed_locale)
{
    assert_help_says("", "C", "battle --help --lang ru", "Показать эту справку");
    assert_help_says("ru", "C", "--lang=pl game show --help", "Pokaż tę pomoc");
    assert_help_says("", "pl_PL.UTF-8", "battle --help", "Użycie:");
    assert_help_says("de:ru", "pl_PL.UTF-8", "battle --help", "Показать эту справку");
    assert_help_says("de", "ru_RU.KOI8-R", "battle --help", "Показать эту справку");
    assert_help_says("", "de_DE.UTF-8", "battle --help", HELP);
    assert_refused("no/such.svg: Nie można zapisać pliku: Nie ma takiego", "map border-skirmish no/such.svg --lang pl");
    assert_refused("--lang cannot be 'de'. The choices are: en, ", "rules --lang de");
    assert_refused("--lang cannot be ''", "rules --lang");
}

static void blank_wording(json_t *json)
{
    static const char *const WORDED[] = {"text", "title", "source",  "ruling",   "credit",
                                         "help", "takes", "verdict", "warnings", NULL};
    size_t index = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_array_foreach (json, index, value)
        blank_wording(value);
    json_object_foreach (json, key, value) {
        if (g_strv_contains(WORDED, key))
            json_object_set_new(json, key, json_null());
        else
            blank_wording(value);
    }
}

TEST(json_changes_only_in_its_wording)
{
    static const char *const COMMANDS[] = {
        "battle border-skirmish --seed 1",
        "battle border-raid --seed 1",
        "battle salt-gate --seed 1",
        "battle railway-cutting --seed 1",
        "sim reed-sea --seed 1 --battles 10",
        "check siege-sortie",
        "rules medieval",
        "rules extras",
        "ask fantasy.melee unit.traits=poison --roll --seed 1",
        "ask medieval.composure --help",
    };
    for (int index = 0; index < COUNT_OF(COMMANDS); index++) {
        g_autoptr(json_t) english = hetman_json("%s", COMMANDS[index]);
        blank_wording(english);
        for (int language = 1; hm_language_at(language); language++) {
            g_autoptr(json_t) other = hetman_json("%s --lang %s", COMMANDS[index], hm_language_at(language));
            blank_wording(other);
            if (!json_equal(english, other))
                fail_msg("%s differs in %s", COMMANDS[index], hm_language_at(language));
        }
    }
}

TEST(identifiers_are_shown_as_words)
{
    static const char *const CASES[][2] = {
        {"check dragon-raid --lang ru", "оружие {вид: лук, дальность: 24, сила: 3}"},
        {"check dragon-raid --lang pl", "zwycięstwo [{zejdź z pola: północ, oddział: Treasure Wagons}"},
        {"check dragon-raid", "victory [{leave: north, unit: Treasure Wagons}"},
        {"ask fantasy.melee unit.traits=great_weapon", "strength +2 for great weapon"},
        {"ask fantasy.monster unit.kind=monster --lang ru", "нападает 7%"},
        {"ask fantasy.break --vary lost=1..2 --lang pl", "zepchnięty"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_auto(Run) run = hetman("%s", CASES[index][0]);
        assert_contains(run.out, CASES[index][1]);
    }
}

static char *csv_in(const char *language)
{
    const char *path = scratch_file("sweep.csv", NULL);
    g_auto(Run) run = hetman("sweep reed-sea --seed 1 --battles 4 --vary span=3..4 --csv %s --lang %s", path, language);
    char *text = NULL;
    assert_int_equal(run.status, 0);
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(a_spreadsheet_does_not_change)
{
    g_autofree char *english = csv_in("en");
    for (int language = 1; hm_language_at(language); language++) {
        g_autofree char *other = csv_in(hm_language_at(language));
        assert_string_equal(other, english);
    }
}

/* The umpire's export and replay of a game, and a campaign's history, made in one language and read in another. */
static char *records(const char *writer, const char *reader)
{
    g_autofree char *name = g_strconcat(writer, reader, NULL);
    const char *stem = scratch_file(name, NULL);
    hm_set_language(writer);
    g_autofree char *path = g_strconcat(stem, ".game", NULL);
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
    post(game, "Spearmen: charge Ogres");
    overrule(game, "winner Crown");
    hm_set_language(reader);
    g_autofree char *replay = hm_game_replay(game, HM_SEAT_UMPIRE, NULL);
    hm_set_language("en");
    g_auto(Run) founding = hetman("campaign new %s %s.camp --lang %s", scratch_file("s.yaml", SKIRMISH), stem, writer);
    g_auto(Run) applying = hetman("campaign apply %s.camp %s --lang %s", stem, path, writer);
    g_auto(Run) export = hetman("game export %s --lang %s", path, reader);
    g_auto(Run) history = hetman("campaign history %s.camp --json --lang %s", stem, reader);
    assert_int_equal(founding.status | applying.status | export.status | history.status, 0);
    assert_lacks(history.out, "text.");
    return g_strconcat(export.out, replay, history.out, NULL);
}

TEST(saved_text_is_read_in_the_language_of_the_reader)
{
    g_autofree char *russian = records("ru", "ru");
    g_autofree char *russian_of_polish = records("pl", "ru");
    g_autofree char *english_of_russian = records("ru", "en");
    assert_string_equal(russian, russian_of_polish);
    assert_contains(russian, "\"text\": \"Хеш SHA-256");
    assert_lacks(russian, "\"text\":\"Battle 1,");
    assert_contains(english_of_russian, "\"text\":\"Battle 1,");
    assert_lacks(english_of_russian, "\"text\": \"Хеш SHA-256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_chosen_by_code_locale_or_header),
        cmocka_unit_test(each_thread_has_its_own_language),
        cmocka_unit_test(plurals_follow_each_grammar),
        cmocka_unit_test(a_word_in_a_phrase_agrees_with_its_number),
        cmocka_unit_test(so_does_a_verb),
        cmocka_unit_test(the_noun_before_a_name_suits_what_is_named),
        cmocka_unit_test(a_medieval_turn_is_a_cycle),
        cmocka_unit_test(the_program_needs_no_installed_locale),
        cmocka_unit_test(json_changes_only_in_its_wording),
        cmocka_unit_test(identifiers_are_shown_as_words),
        cmocka_unit_test(a_spreadsheet_does_not_change),
        cmocka_unit_test(saved_text_is_read_in_the_language_of_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
