/* The players of a roster: the marks that they type, what they are shown of each company, and the program's own. */
#include "engine/players/player.h"
#include "systems/company/roster.h"

#include <string.h>

static const BoardOrder ORDERS[] = {
    {"destroy", N_("Destroy"), "destroy", NC_("order", "attack"), ORDER_CLASH, .takes = TAKES_ENEMY,
     .verb = "destroy|destroys"},
    {"withdraw", N_("Send to the rear"), "withdraw", NC_("order", "withdraw"), ORDER_SEND_TO_REAR},
    {"arrives", N_("Bring on"), "arrives", NC_("order", "recover"), ORDER_RECOVER, PLATOON_FIGHTING,
     .verb = "arrive|arrives|returns"},
    {"lost", N_("Mark as destroyed"), "lost", NULL, ORDER_RECOVER, PLATOON_DESTROYED,
     .verb = "destroyed|is destroyed|lost|lose"},
    {"reserve", N_("Hold in reserve"), "reserve", NULL, ORDER_RECOVER, PLATOON_RESERVE,
     .verb = "reserve|to reserve|in reserve"},
    {"close", N_("Close the roster"), "close", NULL, ORDER_HOLD, CLOSE_ROSTER, .for_side = true, .verb = "close"},
    {0},
};

static const Key PIECE_KEYS[] = {
    {"company", KEY_TEXT, offsetof(Membership, company), .size = NAME_SIZE},
    {"role", KEY_CHOICE, offsetof(Membership, role), .choices = PLATOON_ROLE_NAMES},
    {0},
};

static void show_membership(const Battle *battle, UnitId id, void *record)
{
    Membership *shown = record;
    stpcpy(shown->company, company_name(battle, id));
    shown->role = membership_of(battle, id)->role;
}

static const Key STATUS_KEYS[] = {{"status", KEY_CHOICE, .choices = PLATOON_STATUS_NAMES}, {0}};

static void show_status(const Battle *battle, UnitId id, void *record)
{
    *(PlatoonStatus *)record = platoon_status(battle, id);
}

typedef struct ShownCompany {
    char name[NAME_SIZE];
    int32_t side, losses_to_test;
    CompanyCount count;
    bool test_due;
    CommandTeams teams;
} ShownCompany;

static const Key COMPANY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(ShownCompany, name), .size = NAME_SIZE},
    {"side", KEY_INTEGER, offsetof(ShownCompany, side)},
    {"destroyed", KEY_INTEGER, offsetof(ShownCompany, count.destroyed)},
    {"fighting", KEY_INTEGER, offsetof(ShownCompany, count.fighting)},
    {"test_due", KEY_FLAG, offsetof(ShownCompany, test_due)},
    {"losses_to_test", KEY_INTEGER, offsetof(ShownCompany, losses_to_test)},
    {"teams", KEY_RECORD, offsetof(ShownCompany, teams), .keys = COMMAND_TEAM_KEYS},
    {0},
};

static void show_company(const Battle *battle, UnitId member, void *record)
{
    CompanyCount count = count_company(battle, member);
    ShownCompany *shown = record;
    *shown =
        (ShownCompany){"", battle->units[member].side, losses_until_test(&count), count, company_test_is_due(&count)};
    stpcpy(shown->name, company_name(battle, member));
    Battle unheard = *battle;
    unheard.listener = (Listener){0};
    shown->teams = teams_at_hand(&unheard, member);
}

const BoardRuleset roster_board = {
    .orders = ORDERS,
    .help_command = N_("help company"),
    .help = N_("In a game of company morale, record what happens on your table:\n"
               "  tanks destroy mortars    scouts lost    tanks arrive    tanks reserve\n"
               "  withdraw carriers    close"),
    .name = "companies",
    .unit = {STATUS_KEYS, sizeof(PlatoonStatus), show_status},
    .group = {COMPANY_KEYS, sizeof(ShownCompany), show_company},
    .group_of = first_of_company,
    .piece = {PIECE_KEYS, sizeof(Membership), show_membership},
    .is_tracker = true,
    .no_winner = N_("No company had broken by turn %d"),
};

/* The real game is on a table, so only the random player makes up any marks. */
static bool mark_at_random(Player *player, View view, Order *order)
{
    static const OrderKind KINDS[] = {ORDER_CLASH, ORDER_CLASH, ORDER_RECOVER, ORDER_SEND_TO_REAR};
    Random random = player_random(player, view);
    int32_t count = view.battle->state->unit_count;
    for (int32_t tries = random_below(&random, 2) * count; tries > 0; tries--) {
        order->kind = KINDS[random_below(&random, COUNT_OF(KINDS))];
        order->unit = random_below(&random, count);
        order->target = random_below(&random, count);
        if (is_legal(view, order) && view.battle->units[order->unit].status != STATUS_DESTROYED)
            return true;
    }
    return false;
}

static Order roster_choose(Player *player, View view)
{
    Order order = {ORDER_DONE};
    if (player->kind == PLAYER_RANDOM)
        return mark_at_random(player, view, &order) ? order : (Order){ORDER_DONE};
    const RosterState *roster = view.battle->own;
    for_each_unit (id, view.battle)
        if (view.battle->units[id].side == view.side && !roster->sides[view.side].closed)
            return (Order){ORDER_HOLD, id, .choice = CLOSE_ROSTER};
    return order;
}

const Players company_players = {roster_choose, roster_choose};
