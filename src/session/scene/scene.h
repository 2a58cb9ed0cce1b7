/* The answers of include/hetman/scene.h. web/src/api/scene.ts gives their shapes. */
#pragma once

#include "session/scene/story.h"

/* scene.c */
json_t *setting_json(const LoadedScenario *loaded, const Staff staffs[SIDES]);
/* With its opening position, in which every unit has a place. */
json_t *scenario_scene(const LoadedScenario *loaded);
/* The same with only what the seat would know as the battle begins, and its sheets and briefings. */
json_t *scenario_preview(const LoadedScenario *loaded, int32_t seat);
json_t *game_outline(const Game *game, Seat seat);
json_t *game_scene(const Game *game, Seat seat, int64_t log_epoch, size_t log_from);
json_t *game_replay(const Game *game, int32_t seat);
/* Of a finished story. Takes the setting. */
json_t *replay_json(const Story *story, const Battle *opening, json_t *setting);
char *replay_page(const char *replay, GError **error);

/* orders.c: the options of each unit that has any, by its id, and those of the side as a whole. */
json_t *unit_options_json(const Game *game, Seat seat);
json_t *side_options_json(const Game *game, Seat seat);

/* trial.c */
json_t *unit_reach(const Game *game, Seat seat, const char *name, GError **error);
json_t *order_trial(const Game *game, Seat seat, const char *text);
