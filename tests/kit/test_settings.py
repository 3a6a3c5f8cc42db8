import enum
from types import SimpleNamespace
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct, field

from playhall.kit import BadInput, load_data, load_settings
from playhall.kit.settings import MAX_FILE_BYTES


class Round(Struct, frozen=True, rename="kebab"):
    default_duration: Annotated[float, Meta(gt=0, le=60)] = 5.0
    min_players: Annotated[int, Meta(ge=1, le=32, title="Players")] = 2
    max_players: int = 32
    skill: Literal["easy", "hard"] = "easy"
    motto: str = ""

    def __post_init__(self):
        if self.min_players > self.max_players:
            raise ValueError("max-players is below min-players")


class Combo(Struct, frozen=True, rename="kebab"):
    timeout_seconds: float = 10.0
    multipliers: dict[int, float] = field(default_factory=lambda: {3: 1.2, 5: 1.5})


class Golden(Struct, frozen=True):
    enabled: bool = True


class Rod(Struct, frozen=True):
    reach: float
    price: int


class Settings(Struct, frozen=True, rename="kebab"):
    game: Round = Round()
    combo: Combo = field(default_factory=Combo)
    golden_time: Golden = Golden()
    rods: dict[str, Rod] = field(default_factory=lambda: {"bamboo": Rod(9, 1), "carbon": Rod(14, 5)})
    points: dict[str, int] = field(default_factory=lambda: {"salmon": 2})
    limit: int | None = 3


GAME = SimpleNamespace(id="sample", settings_type=Settings, settings_file=None)
CLEAN = "game:\n  min-players: 4  # café\ngolden-time:\n  enabled: false\n"
MEANT = Settings(game=Round(min_players=4), golden_time=Golden(enabled=False))


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "sample.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("4", '"4"').replace("false", "'No'"),
        CLEAN.replace("4", "“4”").replace("false", "OFF"),
        CLEAN.replace("4", "4.0").replace("false", "no\t"),
        CLEAN.replace("4  #", "04\t#"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        "".join(f"    {line}\n" for line in CLEAN.splitlines()),
        f"---\n{CLEAN}\t\ncombo:\n  # timeout-seconds: 3\n---\n",
        '{"game": {"min-players": 4}, "golden-time": {"enabled": false}}',
    ],
)
def test_a_partial_file_reads_the_same_however_it_was_saved(saved, content):
    assert load_settings(GAME, saved(content)) == MEANT


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "\ufeff", "---\n"])
def test_an_empty_file_keeps_every_default(saved, content):
    assert load_settings(GAME, saved(content)) == Settings()


@pytest.mark.parametrize("word", ["no", "007", "1e3", "1.10"])
def test_text_stays_text(saved, word):
    assert load_settings(GAME, saved(f"game:\n  motto: {word}")).game.motto == word


def test_named_entries_merge_and_a_numbered_scale_is_replaced(saved):
    loaded = load_settings(GAME, saved("rods:\n  carbon: {price: 7}\ncombo:\n  multipliers: {'2': 3}"))
    assert loaded.rods == {"bamboo": Rod(9, 1), "carbon": Rod(14, 7)}
    assert loaded.combo == Combo(10, {2: 3})


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("game:\n  min-player: 3", 2, "Did you mean 'min-players'?"),
        ("\ngolden_time:\n  enabled: no", 2, "Did you mean 'golden-time'?"),
        ("zebra: 1", 1, "The settings here are game, combo"),
        ("rods:\n  carbn: {price: 2}", 2, "Did you mean 'carbon'?"),
        ("points:\n  samon: 3", 2, "Did you mean 'salmon'?"),
        ("game.min-players: 3", 1, "its own line"),
        ("game:\n  min-players: 3\n  min-players: 4", 3, "repeated, first on line 2"),
        ("game:\n  skill: easy\ngame:\n  motto: hi", 3, "game is repeated"),
        ("combo:\n  multipliers:\n    3: 2\n    '3': 4", 4, "repeated"),
        ("game:\n  min-players: 0", 2, "whole number from 1 to 32, not '0'"),
        ("game:\n  min-players: 2.5", 2, "whole number"),
        ("game:\n  min-players: yes", 2, "whole number"),
        ("game:\n  max-players: " + "9" * 5000, 2, "whole number"),
        ("game:\n  default-duration: -1", 2, "above 0 and up to 60"),
        ("game:\n  default-duration: 5 min", 2, "no unit"),
        ("game:\n  default-duration: 5#minutes", 2, "space before the '#'"),
        ("game:\n  default-duration: 1,5", 2, "point for decimals"),
        ("game:\n  min-players:\n\n  skill: easy", 2, "has no value"),
        ("game:\n  skill: hrad", 2, "Did you mean 'hard'?"),
        ("game:\n  skill: easy\n  max-players: 1", 3, "max-players is below min-players"),
        ("golden-time:\n  enabled: maybe", 2, "true or false"),
        ("golden-time: off", 1, "must hold 'key: value' lines"),
        *[(f"combo:\n  timeout-seconds: {n}", 2, "a number") for n in (".nan", "NaN", "-.inf", "1e999")],
        ("combo:\n  multipliers: {3: 1,2, 5: 1,5}", 2, "point in place of the comma"),
        ("combo:\n  multipliers: {3:1.2}", 2, "space is missing"),
        ("combo:\n  multipliers: {three: 1.2}", 2, "A key of combo.multipliers must be a whole number"),
        ("combo:\n  multipliers: {3: 1.2\nlimit: 2", 2, "bracket"),
        ("game:\n\tmin-players: 3", 2, "tab"),
        ("game:\nmin-players: 3", 2, "under 'game:'. It has probably lost its indentation"),
        ("game:\n  skill: easy\nmin-players: 3", 3, "lost its indentation"),
        ("combo:\n  multipliers:\n  3: 1.2", 3, "under 'combo.multipliers:'"),
        ("game:\n  skill: easy\n  combo:\n    timeout-seconds: 2", 3, "indented too far"),
        ("combo:\n  min-players: 3", 2, "belongs under 'game:'"),
        ("game:\n    skill: easy\n  min-players: 3", 3, "indentation is uneven"),
        ("game:\n  skill: easy\n    min-players: 3", 3, "indentation is uneven"),
        ("game: min-players: 3 skill: easy", 1, "Two keys share this line"),
        ("game:\n  min-players:3", 2, "space is missing"),
        ("game:\n  min-players:3\n  skill: easy", 2, "space is missing"),
        ("game:\n  skill: easy\n  min-players = 3\n", 3, "colon in place of '='"),
        ("game\n  skill: easy", 1, "colon is missing"),
        ("game:\n  motto: 'hi\n  skill: easy\n", 2, "never closed"),
        ("- game", 1, "Remove the dashes"),
        ("limit: 1\n---\nlimit: 2", 3, "second document"),
        ("limit: !!python/name:os.getcwd", 1, "Tags"),
        ("\nlimit: \x07", 2, "control character"),
        ('\nlimit: "\\UFFFFFFFF"', 2, "escape"),
        ("limit: &a [*a]", 1, "no finished anchor"),
        pytest.param(BOMB, 6, "aliases", id="alias bomb"),
        pytest.param(TOWER, 32, "nested", id="alias tower"),
        pytest.param("limit: " + "[" * 100_000, 1, "nested", id="brackets"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_is_told_with_its_file_line_and_cause(saved, content, line, cause):
    with pytest.raises(BadInput) as refusal:
        load_settings(GAME, saved(content))
    assert str(refusal.value).startswith(f"sample.yaml, line {line}: ")
    assert cause in str(refusal.value)
    assert len(str(refusal.value)) < 300


def test_a_missing_huge_or_binary_file_is_refused_by_name(saved, tmp_path):
    with pytest.raises(BadInput, match=r"Cannot read .*absent\.yaml"):
        load_settings(GAME, tmp_path / "absent.yaml")
    with pytest.raises(BadInput, match=r"sample\.yaml is larger than the limit"):
        load_settings(GAME, saved("#" * (MAX_FILE_BYTES + 1)))
    with pytest.raises(BadInput, match=r"sample\.yaml: This is not a text file"):
        load_settings(GAME, saved(b"PK\x03\x04\0\0\x81"))


def test_choices_lie_over_the_file_which_lies_over_the_games_defaults(saved, tmp_path):
    defaults = tmp_path / "defaults.yaml"
    defaults.write_text("game: {motto: tight lines, min-players: 9, skill: hard}", encoding="utf-8")
    game = SimpleNamespace(id="sample", settings_type=Settings, settings_file=defaults)
    loaded = load_settings(game, saved(CLEAN), {"game": {"skill": "easy"}, "limit": None})
    assert (loaded.game, loaded.limit) == (Round(min_players=4, motto="tight lines"), None)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"game": {"min_players": 3}}, "'min_players' is not a setting of 'game'. Did you mean"),
        ({"combo": {"timeout-seconds": float("nan")}}, "combo.timeout-seconds must be a number"),
        ({"game": {"min-players": True}}, "game.min-players must be a whole number"),
        ({"game": [1]}, "game must hold"),
    ],
)
def test_a_hosts_choices_are_checked_like_a_file(choices, cause):
    with pytest.raises(BadInput, match=f"^{cause}"):
        load_settings(GAME, choices=choices)


def test_printed_settings_read_back_as_a_file_and_as_choices(saved):
    assert load_settings(GAME, saved(msgspec.json.encode(MEANT))) == MEANT
    assert load_settings(GAME, choices=msgspec.to_builtins(MEANT)) == MEANT


def test_the_cache_misses_no_edit_and_shares_nothing_between_matches(saved):
    load_settings(GAME, saved("limit: 1")).points.clear()
    assert load_settings(GAME, saved("limit: 1")) == Settings(limit=1)
    assert load_settings(GAME, saved("limit: 2")) == Settings(limit=2)


class Box(Struct, tag="box"):
    size: tuple[float, float]


class Ball(Struct, tag="ball"):
    radius: float = 1


class Point(Struct, array_like=True):
    x: int
    y: int = 0


class Span(NamedTuple):
    low: int
    high: int


class Floor(enum.Enum):
    WOOD = "wood"


class Level(Struct):
    shapes: list[Box | Ball]
    spawn: Point
    span: Span
    floors: frozenset[Floor]
    labels: list[int | str]
    extra: Any


LEVEL = """\
shapes:
  - &crate {type: box, size: [1, 2]}
  - {<<: *crate, size: [3, 4]}
  - {type: ball}
spawn: [7]
span: [1, 0x10]
floors: [wood]
labels: [1, "1", one]
extra: {a: [1, 2.5, true, no, ~]}
"""


def test_data_files_may_use_any_shape_of_struct(saved):
    assert load_data(saved(LEVEL), Level) == Level(
        [Box((1, 2)), Box((3, 4)), Ball()],
        Point(7),
        Span(1, 16),
        frozenset({Floor.WOOD}),
        [1, "1", "one"],
        {"a": [1, 2.5, True, "no", None]},
    )


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("type: ball", "type: bal", "line 4: shapes.3 needs one 'type', out of box, ball. Did you mean"),
        ("[3, 4]", "[3]", "line 3: shapes.2.size must list 2 values, not 1"),
        ("spawn: [7]\n", "", "line 1: The file lacks spawn"),
        ("2.5", ".inf", "line 9: extra.a.2 must be a number"),
    ],
)
def test_a_data_file_is_checked_all_the_way_down(saved, right, wrong, cause):
    with pytest.raises(BadInput, match=cause):
        load_data(saved(LEVEL.replace(right, wrong)), Level)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.integers(0, len(LEVEL)), st.integers(0, 6), st.text(" \n\t:-,[]{}&*!|>'\"%?#<\\1a", max_size=4))
def test_no_slip_of_the_keyboard_raises_anything_but_bad_input(tmp_path_factory, at, cut, typed):
    path = tmp_path_factory.getbasetemp() / "slip.yaml"
    path.write_text(LEVEL[:at] + typed + LEVEL[at + cut :], encoding="utf-8")
    try:
        assert isinstance(load_data(path, Level), Level)
    except BadInput as refusal:
        assert str(refusal).startswith("slip.yaml, line ")
