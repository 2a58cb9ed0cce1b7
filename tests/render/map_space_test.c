#include "render/map/space.h"
#include "support/testing.h"

static Box box_of_rect(Rect rect)
{
    Spot centre = rect_centre(rect);
    return box_at((Point){WHOLE(centre.x), WHOLE(-centre.y)}, 0, WHOLE(rect.width), WHOLE(rect.height));
}

/* One point to the inch, so that the field's own geometry can judge the page. */
TEST(no_label_covers_a_unit_or_another_label)
{
    enum { UNITS = 60, SIDE = 800 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1410);
    g_autofree Space *space = space_new((Rect){0, 0, SIDE, SIDE});
    Token tokens[UNITS];
    Counter counters[UNITS];
    Box taken[2 * UNITS];
    for (int index = 0; index < UNITS; index++) {
        Point centre = {.x = g_rand_int_range(rand, 0, WHOLE(SIDE))};
        centre.y = -g_rand_int_range(rand, 0, WHOLE(SIDE));
        taken[index] = box_at(centre, g_rand_int_range(rand, 0, 360), WHOLE(60), WHOLE(25));
        tokens[index] = (Token){.box = taken[index]};
        counters[index] = counter_of((Lens){.scale = 1.0 / ONE}, &tokens[index]);
        space_take_counter(space, &counters[index]);
    }
    int count = UNITS;
    for (int index = 0; index < UNITS; index++) {
        LabelPlace place;
        if (!space_find(space, &counters[index], (Size){70, 28}, 140, &place))
            continue;
        space_take_place(space, &place);
        Box label = box_of_rect(rect_grown(place.rect, -1));
        for (int other = 0; other < count; other++)
            assert_false(boxes_overlap(&label, &taken[other]));
        assert_true(place.rect.x >= 0 && place.rect.x + place.rect.width <= SIDE);
        assert_int_equal(box_distance_to(&taken[index], (Point){WHOLE(place.pin.x), WHOLE(-place.pin.y)}), 0);
        taken[count++] = label;
    }
    assert_true(count - UNITS > UNITS * 2 / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_label_covers_a_unit_or_another_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
