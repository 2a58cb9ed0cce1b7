/* The names in a battle's sentences. */
#pragma once

#include "battle/battle.h"
#include "wording/say.h"

/* It points into itself, so it must stay where it was started. */
typedef struct BattleVoice {
    Voice voice;
    const Battle *battle;
    char *qualified; /* for a name that both sides use */
    char room[3 * NAME_SIZE];
} BattleVoice;

void battle_voice_start(BattleVoice *voice, const Battle *battle, bool centimetres);
