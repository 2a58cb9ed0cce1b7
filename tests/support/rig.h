/* A small battle with loaded dice, driven one order at a time. */
#pragma once

#include "formats/scenario.h"
#include "render/chronicle.h"
#include "support/testing.h"

/* An event, kept whole. */
typedef struct Heard {
    Note note;
    bool is_check, was_rolled;
    Check check;
    int32_t result, turn;
    uint32_t seen_by;
} Heard;

typedef struct Rig {
    LoadedScenario *loaded;
    Battle battle;
    Seed seed;
    GArray *heard, *loaded_dice;
    Chronicle chronicle;
    Listener scribe;
} Rig;

/* The scenario's text. The battle has not begun, so its dice can still be loaded. */
Rig *rig_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* By name. Fails the test if there is none. */
UnitId rig_id(const Rig *rig, const char *name);
Unit *rig_unit(const Rig *rig, const char *name);

enum { ALL_OF_THEM = 1000000 };

/* From now on, checks with this subject come out so, as near as they can; with `roller`, only that unit's.
 * The latest setting wins. Other checks are rolled from the seed. */
void rig_load_dice(Rig *rig, NoteId subject, const char *roller, int32_t result);

/* Plays on until that side is asked that. Any other prompt is declined. Fails the test if the battle ends first. */
void rig_until(Rig *rig, int32_t side, PromptKind prompt);
/* The same, but first gets past the present prompt even if it is that one. */
void rig_until_next(Rig *rig, int32_t side, PromptKind prompt);
void rig_to_the_end(Rig *rig);
/* Lets a player give the side's orders to the end of its present turn, and declines the enemy's prompts. */
void rig_play_turn(Rig *rig, int32_t side, PlayerKind kind);

/* Fails the test if the order is refused. Rolls dice until the next prompt. */
void rig_order(Rig *rig, Order order);
NoteId rig_refusal(const Rig *rig, Order order);
Order move_to(const Rig *rig, const char *unit, double x, double y, Pace pace);
Order aimed(const Rig *rig, OrderKind kind, const char *unit, const char *target);

/* The events with that note, and with `unit` unless it is NULL. rig_heard() gives the nth, or fails the test. */
int rig_count(const Rig *rig, NoteId note, const char *unit);
const Heard *rig_heard(const Rig *rig, NoteId note, const char *unit, int nth);
/* The amount of a check's term, or 0 if it has none such. */
int32_t term_amount(const Check *check, NoteId note);
bool has_term(const Check *check, NoteId note);
/* The log as that side knows it, which the caller frees. */
char *rig_log(const Rig *rig, int32_t side);
