#include "hosts/server/open_games.h"

struct OpenGames {
    GMutex lock;
    GPtrArray *open;
    int limit;
};

static void open_game_free(void *pointer)
{
    OpenGame *held = pointer;
    hm_game_close(held->game);
    g_mutex_clear(&held->lock);
    g_cond_clear(&held->changed);
    g_free(held->file);
    g_free(held);
}

OpenGames *open_games_new(int limit)
{
    OpenGames *open_games = g_new(OpenGames, 1);
    *open_games = (OpenGames){.open = g_ptr_array_new_with_free_func(open_game_free), .limit = limit};
    g_mutex_init(&open_games->lock);
    return open_games;
}

void open_games_free(OpenGames *open_games)
{
    g_ptr_array_unref(open_games->open);
    g_mutex_clear(&open_games->lock);
    g_free(open_games);
}

void open_games_wake(OpenGames *open_games)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&open_games->lock);
    for (guint index = 0; index < open_games->open->len; index++)
        g_cond_broadcast(&((OpenGame *)open_games->open->pdata[index])->changed);
}

static bool make_room(OpenGames *open_games)
{
    if (open_games->open->len < (guint)open_games->limit)
        return true;
    OpenGame *stalest = NULL;
    for (guint index = 0; index < open_games->open->len; index++) {
        OpenGame *held = open_games->open->pdata[index];
        if (held->users == 0 && (!stalest || held->last_used < stalest->last_used))
            stalest = held;
    }
    return stalest && g_ptr_array_remove_fast(open_games->open, stalest);
}

static gboolean is_of_file(const void *held, const void *file)
{
    return g_str_equal(((const OpenGame *)held)->file, file);
}

static void add_game(OpenGames *open_games, const char *file)
{
    OpenGame *held = g_new0(OpenGame, 1);
    held->file = g_strdup(file);
    g_mutex_init(&held->lock);
    g_cond_init(&held->changed);
    g_ptr_array_add(open_games->open, held);
}

OpenGame *open_games_take(OpenGames *open_games, const char *file)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&open_games->lock);
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(open_games->open, file, is_of_file, &index)) {
        if (!make_room(open_games))
            return NULL;
        index = open_games->open->len;
        add_game(open_games, file);
    }
    OpenGame *held = open_games->open->pdata[index];
    held->users++;
    return held;
}

void open_games_release(OpenGames *open_games, OpenGame *held)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&open_games->lock);
    held->users--;
    held->last_used = g_get_monotonic_time();
}

static json_t *public_scene(const hm_game *game)
{
    return parsed(hm_game_outline(game, HM_SEAT_SPECTATOR, NULL));
}

const char *const SEAT_NAMES[HM_SEAT_WINGS] = {"first", "second", "umpire", "spectator"};

/* NULL if no person can take it. The caller frees it. */
static char *seat_name(const hm_game *game, hm_seat seat)
{
    hm_commander commander;
    if (!hm_game_commander(game, seat, &commander))
        return seat < HM_SEAT_WINGS ? g_strdup(SEAT_NAMES[seat]) : NULL;
    return commander.human ? g_strjoin("/", SEAT_NAMES[commander.side], commander.wing, NULL) : NULL;
}

/* They are bound to the dice's secret, so that a later game in a file of the same name has others. */
static void derive_tokens(const Folder *folder, const char *file, const json_t *scene, const hm_game *game,
                          SeatToken tokens[SEATS])
{
    const char *hash = json_string_value(json_object_get(scene, "secret_hash"));
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = seat_name(game, (hm_seat)seat);
        g_autofree char *purpose = name ? g_strconcat(name, " ", hash, NULL) : NULL;
        tokens[seat] = name ? folder_token(folder, file, purpose) : (SeatToken){0};
    }
}

/* The handle is kept while the file cannot be read, as in the middle of a copy, since it knows what came before. */
bool open_game_refresh(OpenGame *held, const Folder *folder, hm_error **error)
{
    if (held->game && hm_game_refresh(held->game, NULL))
        return true;
    g_autofree char *path = folder_path(folder, held->file);
    hm_game *game = hm_game_open(path, error);
    if (!game)
        return false;
    hm_game_close(held->game);
    held->game = game;
    g_autoptr(json_t) scene = public_scene(game);
    derive_tokens(folder, held->file, scene, game, held->tokens);
    return true;
}

void open_game_keep_step(OpenGame *held, OpenGames *leaders, const Folder *folder)
{
    OpenGame *leader = open_games_take(leaders, held->file);
    if (!leader)
        return;
    g_mutex_lock(&leader->lock);
    if (open_game_refresh(leader, folder, NULL))
        hm_game_count_like(held->game, leader->game);
    g_mutex_unlock(&leader->lock);
    open_games_release(leaders, leader);
}

bool open_game_seat(const OpenGame *held, const char *token, hm_seat *seat)
{
    for (int index = 0; index < SEATS; index++) {
        if (*token && token_is(&held->tokens[index], token)) {
            *seat = (hm_seat)index;
            return true;
        }
    }
    return false;
}

json_t *seats_json(const hm_game *game, const SeatToken tokens[SEATS])
{
    json_t *seats = json_object();
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *name = *tokens[seat].text ? seat_name(game, (hm_seat)seat) : NULL;
        if (name)
            json_object_set_new(seats, name, json_string(tokens[seat].text));
    }
    return seats;
}

json_t *game_summary(const Folder *folder, const char *file, const hm_game *game)
{
    g_autoptr(json_t) scene = public_scene(game);
    const json_t *sides = json_object_get(scene, "sides");
    SeatToken tokens[SEATS];
    derive_tokens(folder, file, scene, game, tokens);
    return json_pack(
        "{sOsOsOsOsbs[OO]s[ss]sosbsO}", "name", json_object_get(scene, "name"), "rules",
        json_object_get(scene, "rules"), "verdict", json_object_get(scene, "verdict"), "waiting",
        json_object_get(json_object_get(scene, "waiting"), "text"), "over", hm_game_waits_for(game) == HM_WAIT_NOTHING,
        "players", json_object_get(json_array_get(sides, 0), "player"),
        json_object_get(json_array_get(sides, 1), "player"), "sides", hm_game_side(game, 0), hm_game_side(game, 1),
        "seats", seats_json(game, tokens), "has_field", json_is_object(json_object_get(scene, "ground")), "free_play",
        json_object_get(scene, "free_play"));
}
