from playhall.combat.hands import Gun, Hands
from playhall.combat.weapons import WEAPONS
from playhall.world.command import FIRE, RELOAD


def holding(*names):
    return Hands([Gun.full(name, WEAPONS[name]) for name in names])


def firings(hands, buttons, slot=0):
    return [tick for tick, pressed in enumerate(buttons) if hands.step(pressed, slot)]


def test_a_held_trigger_fires_a_rifle_steadily_and_a_pistol_once():
    assert firings(holding("assault_rifle"), [FIRE] * 20) == [0, 6, 12, 18]
    assert firings(holding("pistol"), [FIRE] * 60) == [0]


def test_a_click_just_too_early_is_kept_and_a_much_earlier_one_is_not():
    def clicks(*ticks):
        return [FIRE * (tick in ticks) for tick in range(80)]

    assert firings(holding("heavy_pistol"), clicks(0, 32)) == [0, 36]
    assert firings(holding("heavy_pistol"), clicks(0, 20)) == [0]


def test_an_empty_magazine_reloads_by_itself_until_the_ammo_is_gone():
    hands = holding("assault_rifle")
    shots = firings(hands, [FIRE] * 3000)
    assert (len(shots), shots[30] - shots[29], hands.gun.ammo) == (180, 1 + 108, 0)
    assert (hands.gun.refill(50), hands.gun.refill()) == (50, 130)


def test_reloading_loses_no_rounds_and_a_full_gun_does_not_reload():
    hands = holding("pistol")
    assert firings(hands, [RELOAD | FIRE, RELOAD] + [0] * 72) == [0]
    assert (hands.gun.loaded, hands.gun.ammo) == (15, 74)


def test_switching_takes_time_abandons_a_reload_and_ignores_an_empty_slot():
    hands = holding("pistol", "assault_rifle")
    firings(hands, [FIRE, RELOAD])
    assert firings(hands, [FIRE] * 20, slot=1) == [18]
    assert firings(hands, [FIRE] * 6, slot=9) == [4]
    assert hands.guns[0].loaded == 14


def test_a_gun_without_a_magazine_fires_its_ammo_straight():
    assert firings(holding("short_rifle"), [FIRE, 0] * 200) == [0, 72]
