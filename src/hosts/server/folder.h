/* The folder of games and campaigns, and the secrets that lead to them.
 *
 * Keys and tokens are not stored but derived, by HMAC, from one secret that is written once. So no crash can lose a
 * link, and a file has its links as soon as it is in the folder. A token is a file's id and then a proof. */
#pragma once

#include "hosts/server/library.h"

#define GAME_SUFFIX ".game"
#define CAMPAIGN_SUFFIX ".campaign"
#define CAMPAIGN_PURPOSE "campaign"

enum { ID_LENGTH = 12, PROOF_LENGTH = 32 };

typedef struct SeatToken {
    char text[ID_LENGTH + PROOF_LENGTH + 1];
} SeatToken;

SeatToken token_draw(void);
/* Takes the same time wherever they differ. */
bool token_is(const SeatToken *token, const char *given);

typedef struct Folder Folder;

Folder *folder_open(const char *path, GError **error);
void folder_close(Folder *folder);

SeatToken folder_key(const Folder *folder, const char *purpose);
SeatToken folder_id(const Folder *folder, const char *file);
SeatToken folder_token(const Folder *folder, const char *file, const char *purpose);

/* The names of its files that end with `suffix`, in no order. */
GPtrArray *folder_list(const Folder *folder, const char *suffix);
/* The name of the file whose id `token` begins with, or NULL. This checks no proof. */
char *folder_find(Folder *folder, const char *token, const char *suffix);
char *folder_path(const Folder *folder, const char *file);
/* A name that is not in use, and owes nothing to any user's text. */
char *folder_new_name(const char *suffix);
/* Moves a file into the folder removed/. False with errno set. */
bool folder_set_aside(const Folder *folder, const char *file);
/* An error's message without the folder's path. */
char *folder_censor(const Folder *folder, const char *message);
