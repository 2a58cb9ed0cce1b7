#include "session/game/games.h"

#include "engine/base/keys.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"

#include <hetman/language.h>
#include <hetman/play.h>

static const Aliases TRAITS[] = {
#include "traits_aliases.def"
};

/* All but the log, which quotes what was typed. */
static json_t *position_after(const char *orders, const char *commands)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    if (orders)
        post(game, orders);
    else
        overrule(game, commands);
    g_autoptr(json_t) export = exported(game, NULL);
    return json_incref(json_at(export, "position"));
}

static void assert_all_alike(const char *const lines[3], bool by_umpire)
{
    g_autoptr(json_t) english = position_after(by_umpire ? NULL : lines[0], lines[0]);
    assert_non_null(english);
    for (int index = 1; index < 3; index++) {
        g_autoptr(json_t) other = position_after(by_umpire ? NULL : lines[index], lines[index]);
        if (!json_equal(english, other))
            fail_msg("'%s' is not '%s'", lines[index], lines[0]);
    }
}

TEST(orders_mean_the_same_in_each_language)
{
    static const char *const CASES[][3] = {
        {"Spearmen: charge Ogres", "Spearmen АТАКУЮТ Ogres", "szarża Spearmen na Ogres"},
        {"Łucznicy: shoot Волки", "Łucznicy: огонь по волкам", "lucznikom: strzelac do Волки"},
        {"Spearmen 2: march north 3", "Spearmen 2: марш на север на 3 дюйма", "Spearmen 2 idą 3 cale na północ"},
        {"Spearmen 2: march 2", "Spearmen 2 идет вперед на 2", "Spearmen 2: marsz naprzód o 2"},
        {"Spearmen 2: run to 8,14 face ne", "Spearmen 2: бегом на 8,14 лицом на северо-восток",
         "Spearmen 2: biegiem do 8,14 i frontem na północny wschód"},
        {"Spearmen 2: turn left 45", "Spearmen 2: поворот налево на 45 градусов",
         "Spearmen 2: zwrot w lewo o 45 stopni"},
        {"Łucznicy: march toward Волки", "Łucznicy: идти к волкам", "Łucznicy: marsz w stronę Волки"},
        {"Łucznicy: march 1 then shoot Волки", "Łucznicy: марш 1, затем стрелять в волков",
         "Łucznicy: marsz 1, potem strzelaj w Волки"},
        {"Spearmen 2: march 2.5", "Spearmen 2, вперёд на 2,5 дюйма!", "Spearmen 2, naprzód marsz o 2,5 cala"},
        {"Spearmen 2: march back 1", "Spearmen 2: назад на 1", "Spearmen 2 cofają się o 1"},
        {"Spearmen 2: face 180", "Spearmen 2, кругом", "Spearmen 2, w tył zwrot"},
        {"Spearmen 2: face 270", "Spearmen 2 налево", "Spearmen 2, w lewo zwrot"},
        {"Spearmen 2: face 30", "Spearmen 2 поворачивают на 30 градусов вправо", "Spearmen 2: zwrot o 30 w prawo"},
        {"Łucznicy: shoot Волки", "отряд «Łucznicy» даёт залп по отряду «Волки»",
         "oddział „Łucznicy” strzela w oddział „Волки”"},
        {"all never pursue", "всем не преследовать", "wszyscy: nigdy nie ścigaj"},
        {"Łucznicy when charged retreat", "Łucznicy: при атаке отступать", "Łucznicy: w razie szarży odwrót"},
        {"Turn 1\nend", "Ход 1\nконец хода", "Tura 1\nkoniec"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        assert_all_alike(CASES[index], false);
}

TEST(so_do_the_commands_of_the_umpire)
{
    static const char *const CASES[][3] = {
        {"losses Волки 3", "потери волков 3", "straty Волки 3"},
        {"place Ogres at 10,30 face east", "поставить Ogres на 10,30 лицом на восток",
         "umieść Ogres na 10,30 frontem na wschód"},
        {"hits Ogres 5 strength 6", "попадания Ogres 5 силой 6", "trafienia Ogres 5 o sile 6"},
        {"test Ogres for panic", "тест Ogres на панику", "test Ogres na panikę"},
        {"set Ogres traits=fear", "задать Ogres traits=Страх", "ustaw Ogres traits=strach"},
        {"add Horde name=Imps at=5,40", "добавить Horde name=Imps at=5,40", "dodaj Horde name=Imps at=5,40"},
        {"result Ogres pass", "результат Ogres успех", "wynik Ogres sukces"},
        {"modifier Ogres -1 on hit", "поправка Ogres -1 на попадание", "modyfikator Ogres -1 na trafienie"},
        {"result Ogres fail on armour", "результат Ogres провал на спасбросок", "wynik Ogres porażka na pancerz"},
        {"winner draw", "победитель ничья", "zwycięzca remis"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        assert_all_alike(CASES[index], true);
}

TEST(the_prompt_and_the_dice_are_answered_in_any_language)
{
    assert_true(hm_is_alias("Да", "y|yes") && hm_is_alias("tak", "y|yes"));
    assert_false(hm_is_alias("nie", "y|yes") || hm_is_alias("да нет", "yes") || hm_is_alias("\xFF", "yes"));
    assert_false(hm_is_alias("I", "and"));
    static const char *const ROLLS[] = {"успех", "Porażka", "2 попадания", "suma 7", "бросок"};
    for (int index = 0; index < COUNT_OF(ROLLS); index++)
        assert_true(hm_play_is_roll(ROLLS[index]));
    assert_false(hm_play_is_roll("2 огра"));

    g_autofree char *arguments =
        g_strdup_printf("play border-skirmish --seed 1 --save %s", scratch_file("p.game", NULL));
    g_auto(Run) run = hetman_fed("авто\nвсем марш\ncofnij\npomoc kości\nвыход\nsave\n", arguments);
    assert_contains(run.out, "Billmen marched");
    assert_contains(run.out, "took back the last move");
    assert_contains(run.out, "With --own-dice");
    assert_string_equal(run.err, "");
}

TEST(a_slip_is_corrected_in_the_language_of_the_reader)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    hm_error *error = NULL;
    hm_set_language("ru");
    assert_false(hm_game_post(game, NULL, "Spearmen: атакоавть Ogres", &error));
    hm_set_language("en");
    assert_contains(hm_error_message(error), "Может быть, «атаковать»?");
    hm_error_free(error);
    assert_refused("Czy chodziło o „strach”?", "ask fantasy.fear enemy.traits=strah --lang pl");
}

TEST(traits_are_named_in_any_language)
{
    static const char QUESTION[] = "ask fantasy.melee unit.traits='%s' enemy.traits=%s";
    g_autoptr(json_t) english = hetman_json(QUESTION, "frenzy,great_weapon", "stubborn");
    g_autoptr(json_t) russian = hetman_json(QUESTION, "Бешенство, двуручное оружие", "упорные");
    g_autoptr(json_t) polish = hetman_json(QUESTION, "szał,Broń dwuręczna", "upór");
    g_autoptr(json_t) plain = hetman_json(QUESTION, "none", "none");
    assert_true(json_equal(english, russian) && json_equal(english, polish));
    assert_false(json_equal(english, plain));
}

static bool is_a_trait(const char *name)
{
    for (int index = 0; rulebook_at(index); index++) {
        const TraitBook *book = trait_book_of(rulebook_at(index), rulebook_file(rulebook_at(index))->defaults);
        if (book && trait_named(book, name) != NO_LABEL)
            return true;
    }
    return false;
}

TEST(each_alias_of_a_trait_is_folded_and_names_that_trait_alone)
{
    for (const Aliases *row = TRAITS; row < TRAITS + COUNT_OF(TRAITS); row++) {
        assert_true(is_a_trait(row->english));
        g_auto(GStrv) others = g_strsplit(row->others, ", ", -1);
        for (char **alias = others; *alias; alias++) {
            g_autofree char *folded = fold_name(*alias);
            assert_string_equal(trait_in_english(folded), row->english);
            assert_in_range(strlen(folded), 1, WORD_SIZE - 1);
        }
    }
}

static bool is_verb_for(const char *shown, const char *english)
{
    const char *verb = g_str_equal(english, "attack") ? "charge" : g_str_equal(english, "recover") ? "rally" : english;
    return g_str_equal(shown, english) || hm_is_alias(shown, verb);
}

TEST(the_traits_and_orders_that_are_shown_can_be_typed)
{
    static const char *const ORDERS[] = {"deploy", "march", "run",     "charge", "attack",   "shoot",  "cast",
                                         "join",   "hide",  "retreat", "pursue", "withdraw", "recover"};
    for_each_language (language) {
        speak(language);
        for (int index = 0; index < COUNT_OF(ORDERS); index++)
            if (!is_verb_for(translate_in("order", ORDERS[index]), ORDERS[index]))
                fail_msg("data/words/ lacks '%s'", translate_in("order", ORDERS[index]));
        for (const Aliases *row = TRAITS; row < TRAITS + COUNT_OF(TRAITS); row++) {
            g_autofree char *shown = fold_name(translate_name(row->english));
            assert_string_equal(trait_in_english(shown), row->english);
        }
    }
    speak(ENGLISH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_mean_the_same_in_each_language),
        cmocka_unit_test(so_do_the_commands_of_the_umpire),
        cmocka_unit_test(the_prompt_and_the_dice_are_answered_in_any_language),
        cmocka_unit_test(a_slip_is_corrected_in_the_language_of_the_reader),
        cmocka_unit_test(traits_are_named_in_any_language),
        cmocka_unit_test(each_alias_of_a_trait_is_folded_and_names_that_trait_alone),
        cmocka_unit_test(the_traits_and_orders_that_are_shown_can_be_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
