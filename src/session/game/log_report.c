#include "session/game/report.h"

#include "session/game/log.h"

void write_log(Page *page, const Game *game, int32_t side, size_t from)
{
    int previous = 0;
    for_each_logged (entry, game, from) {
        if (!entry_is_for(entry, side))
            continue;
        int depth = int_at(entry, "depth");
        /* Markdown has no second level without a first. */
        previous = page->markup == MARKUP_MARKDOWN && previous == 0 ? lesser(depth, 1) : depth;
        if (depth == 0)
            page_heading(page, "%s", entry_wording(entry, side));
        else
            page_item(page, previous, "%s", entry_wording(entry, side));
    }
}

/* Rolls are not numbered here: a gap would tell a side of a roll that it did not see. */
static json_t *event_json(const json_t *entry, int32_t side)
{
    return json_pack("{sissssss*sO*}", "turn", int_at(entry, "turn"), "type", text_at(entry, "type"), "text",
                     entry_wording(entry, side), "rule", json_string_value(json_object_get(entry, "rule")), "faces",
                     json_object_get(json_object_get(entry, "roll"), "faces"));
}

json_t *log_json(const Game *game, int32_t side, size_t from)
{
    json_t *events = json_array();
    for_each_logged (entry, game, from)
        if (entry_is_for(entry, side))
            json_array_append_new(events, event_json(entry, side));
    return events;
}

void write_events(LongText *writer, const Game *game, int32_t side, size_t from)
{
    long_text_list(writer, "events");
    for_each_logged (entry, game, from)
        if (entry_is_for(entry, side))
            long_text_item(writer, event_json(entry, side));
}
