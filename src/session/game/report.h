/* All that a game shows. Each function gives what its side knows; with NO_SIDE, everything. */
#pragma once

#include "session/game/page.h"

/* The briefings that he may see, which open his log. */
void brief_reader(Page *page, const Game *game, int32_t reader);
void write_log(Page *page, const Game *game, int32_t side, size_t from);
json_t *log_json(const Game *game, int32_t side, size_t from);
/* Adds the list "events", of the entries that the side may read. */
void write_events(LongText *writer, const Game *game, int32_t side, size_t from);

void write_report(Page *page, const Game *game, Seat seat);
/* Where in the log a report begins: when the seat last gave orders, or for the umpire when the earliest person did. */
size_t report_start(const Game *game, Seat seat);
/* All but its events. */
json_t *report_json(const Game *game, Seat seat);
/* What the game is waiting for, as a sentence that the caller frees. */
char *waiting_text(const Game *game, Seat seat);
json_t *waiting_json(const Game *game, Seat seat);

/* options.c: for each unit that can act, {name, orders: [{order, and target or distance}]}. */
json_t *options_json(const Game *game, Seat seat);
void write_options(Page *page, const Game *game, Seat seat);

/* text_map.c */
void write_text_map(Page *page, View view);
/* What stands for a unit on that map. Only the units that the side has seen are counted. */
char unit_letter(View view, UnitId id);

json_t *luck_json(const Game *game, int32_t side);
void write_luck(Page *page, const Game *game, int32_t side);
