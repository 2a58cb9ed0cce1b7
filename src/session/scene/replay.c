/* A whole story, to step through, and the page that does so. */
#include "session/scene/scene.h"

#include "engine/wording/translate.h"
#include "formats/file.h"
#include "render/rulebook.h"
#include "session/game/piece_id.h"
#include "session/scene/profile.h"

static void cite(json_t *cited, const char *number)
{
    for (int index = 0; *number && !json_object_get(cited, number) && rulebook_at(index); index++) {
        for_each_child (node, rulebook_file(rulebook_at(index))->rules) {
            if (!g_str_equal(node->key.text, number))
                continue;
            g_autoptr(Json) rule = rule_json(node);
            char *text = g_strjoin("\n\n", text_at(rule, "source"), text_at(rule, "ruling"), NULL);
            json_object_set_new(
                cited, number,
                json_pack("{ssso}", "title", text_at(rule, "title"), "text", json_of_text(g_strstrip(text))));
        }
    }
}

static json_t *cited_json(const json_t *log)
{
    json_t *cited = json_object();
    for_each_json (entry, log) {
        cite(cited, text_at(entry, "rule"));
        for_each_json (modifier, json_object_get(json_object_get(entry, "roll"), "modifiers"))
            cite(cited, text_at(modifier, "rule"));
    }
    return cited;
}

static json_t *lost_before_json(const Story *story, const Battle *opening)
{
    json_t *losses = json_object();
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        int32_t lost = unit->mustered - (unit->status == STATUS_DESTROYED ? 0 : unit->models);
        if (story->met[id] && lost > 0)
            json_object_set_new(losses, piece_id(opening, id).text, json_integer(lost));
    }
    return losses;
}

/* The sheets are as the units mustered, since one that has gone out of sight may have changed there. */
json_t *replay_json(const Story *story, const Battle *opening, json_t *setting)
{
    json_t *sheets = profiles_json((View){opening, story->view.side}, story->met);
    json_object_update_missing_new(sheets, story_profiles(story));
    json_object_update_new(setting,
                           json_pack("{sssOsosososO}", "language", language_code(language_spoken()), "opening",
                                     story->opening, "sheets", sheets, "lost_before", lost_before_json(story, opening),
                                     "cited", cited_json(story->log), "log", story->log));
    add_outcome(setting, story->view.battle);
    return setting;
}

json_t *game_replay(const Game *game, int32_t seat)
{
    g_auto(Story) story;
    story_start(&story, (View){&game->battle, seat}, &game->loaded->opening, 0);
    tell_game(&story, game);
    return replay_json(&story, &game->loaded->opening, game_setting(game));
}

char *replay_page(const char *replay, GError **error)
{
    static const char SLOT[] = "<script type=\"application/json\" id=\"replay\">";
    g_autoptr(GBytes) template = builtin_read("web/report.html");
    const char *html = template ? g_bytes_get_data(template, NULL) : "";
    const char *slot = strstr(html, SLOT);
    if (!slot) {
        fail_with(error, _("This build of Hetman has no browser pages, so it cannot make a report. "
                           "Install Node, and build it with -DHETMAN_WEB=ON."));
        return NULL;
    }
    slot += strlen(SLOT);
    GString *page = g_string_new_len(html, slot - html);
    /* In JSON a < can only be in a string. Without one, nothing can end the script or open a comment. */
    for (const char *at = replay; *at; at++)
        *at == '<' ? g_string_append(page, "\\u003c") : g_string_append_c(page, *at);
    return g_string_free(g_string_append(page, slot), false);
}
