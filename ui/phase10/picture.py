"""Builds the picture of a Phase 10 table."""

from games.phase10.cards import COLOURS, WILD
from games.phase10.groups import Group, Groups
from games.phase10.phases import ONE_COLOUR, RUN_KINDS, SET
from games.phase10.view import View
from ui.art import four_colours
from ui.art.faces import CARD_BACK, Face
from ui.art.picture import MARGIN, SMALL_FONT_SIZE, WIDTH, Picture, Text, get_picture_name
from ui.art.style import BAR_BACKGROUND, GOLD, MINT, MUTED, PANEL, TABLE_GREEN, WHITE
from ui.context import RenderContext
from ui.phase10.cards import PALETTE, SKIP_FACE, get_colourless_face, get_face
from ui.phase10.formatting import describe_phase
from ui.phase10.table import format_remaining_phases

_HEADER_HEIGHT = 108
_LEFT, _RIGHT = MARGIN + 22, WIDTH - MARGIN - 10
_NAME_LINE_HEIGHT = 50
_CARD_HEIGHT = 50
_SCALES = ((_CARD_HEIGHT, 39, 16), (36, 28, 10))
"""The two sizes of a row of groups, each as (card height, step to the next card, gap between groups)."""
_PROGRESS_LEFT = 232


def build_picture(view: View, context: RenderContext) -> Picture:
    picture = Picture(PALETTE, height=_HEADER_HEIGHT)
    _draw_piles(picture, view, context)
    for seat, player in enumerate(view.seats):
        if not player.left or view.get_groups(seat):
            _draw_seat(picture, view, seat, context)
    return picture


def _draw_piles(picture: Picture, view: View, context: RenderContext) -> None:
    translate = context.translate
    hand_label = (
        translate("phase10-playoff") if view.playoff else translate("phase10-hand-number", number=view.hand_number)
    )
    picture.add_text(Text(_LEFT - 12, 54, hand_label, 32, WHITE, TABLE_GREEN, max_width=260))
    picture.add_text(Text(356, 54, str(view.deck_size), SMALL_FONT_SIZE, MUTED, TABLE_GREEN, "right"))
    picture.add_card(364, 10, CARD_BACK, 88)
    if view.discards:
        picture.add_card(450, 10, get_face(view.discards[-1]), 88)
    else:
        picture.add_rectangle(450, 10, 69, 88, BAR_BACKGROUND)
        picture.add_rectangle(453, 13, 63, 82, TABLE_GREEN)


def _draw_seat(picture: Picture, view: View, seat: int, context: RenderContext) -> None:
    translate, player = context.translate, view.seats[seat]
    layout = _lay_out_groups(view.get_groups(seat))
    body_height = _CARD_HEIGHT + 8 if layout else 34
    top = picture.add_seat_panel(MARGIN, _NAME_LINE_HEIGHT + body_height, is_on_turn=seat == view.current)
    picture.add_text(
        Text(_LEFT, top + 23, get_picture_name(context, seat), max_width=158 if player.skip_waiting else 190)
    )
    if player.skip_waiting:
        picture.add_card(_PROGRESS_LEFT - 36, top + 6, SKIP_FACE, 34, PANEL)
    phase = translate(
        "phase10-picture-phase", number="?" if view.must_choose_phase(seat) else view.get_phase_index(seat) + 1
    )
    picture.add_text(Text(_PROGRESS_LEFT, top + 20, phase, SMALL_FONT_SIZE, GOLD, max_width=130))
    points = translate("phase10-picture-points", points=player.total)
    picture.add_text(Text(_RIGHT - 66, top + 20, points, SMALL_FONT_SIZE, MUTED, align="right"))
    _draw_progress(picture, top + 37, view, seat)
    if seat in view.active_seats:
        picture.add_card(_RIGHT - 56, top + 8, CARD_BACK, 30, PANEL)
        picture.add_text(Text(_RIGHT - 30, top + 23, str(view.hand_sizes[seat])))
    x, (card_height, step, gap) = _LEFT, next((scale for scale in _SCALES if _can_fit(layout, scale)), _SCALES[-1])
    for group in layout:
        for part in group:
            if isinstance(part, str):
                font_size = SMALL_FONT_SIZE * card_height // _CARD_HEIGHT
                picture.add_text(Text(x + 2, top + _NAME_LINE_HEIGHT + card_height // 2, part, font_size))
            else:
                picture.add_card(x, top + _NAME_LINE_HEIGHT, part, card_height, PANEL)
            x += step
        x += gap
    if not layout and seat in view.active_seats:
        goal_text = (
            format_remaining_phases(view, seat, translate)
            if view.must_choose_phase(seat)
            else describe_phase(view.get_phase(seat), translate)
        )
        picture.add_text(
            Text(_LEFT, top + _NAME_LINE_HEIGHT + 13, goal_text, SMALL_FONT_SIZE, MUTED, max_width=_RIGHT - _LEFT)
        )


def _draw_progress(picture: Picture, top: int, view: View, seat: int) -> None:
    phase_count, remaining_phases = len(view.rules.phases), view.list_remaining_phases(seat)
    step = (_RIGHT - 62 - _PROGRESS_LEFT) // phase_count
    for phase in range(phase_count):
        is_done = phase not in remaining_phases or (
            view.seats[seat].down and view.is_in_play and phase == view.get_phase_index(seat)
        )
        picture.add_rectangle(_PROGRESS_LEFT + phase * step, top, step - 3, 7, MINT if is_done else BAR_BACKGROUND)


def _lay_out_groups(groups: Groups) -> list[list[Face | str]]:
    """Return each group's faces and labels, abbreviating the longest groups until all fit on one line."""
    layout: list[list[Face | str]] = [list(_list_faces(group)) for group in groups]
    for index in sorted(range(len(groups)), key=lambda index: -len(layout[index])):
        if _can_fit(layout, _SCALES[0]) or len(layout[index]) < 3:
            break
        first, *_, last = faces = layout[index]
        layout[index] = (
            [first, "…", last]
            if groups[index].kind in RUN_KINDS
            else [_get_summary_face(groups[index]), f"×{len(faces)}"]
        )
    return layout


def _get_summary_face(group: Group) -> Face:
    """Return the face that represents an abbreviated `group`."""
    if group.kind == SET:
        return get_colourless_face(group.value)
    return four_colours.get_suit_face(
        _get_suit_letter(group), "" if group.kind == ONE_COLOUR else _get_wild_label(group, 0)
    )


def _get_suit_letter(group: Group) -> str:
    return "W" if group.colour is None else COLOURS[group.colour]


def _can_fit(layout: list[list[Face | str]], scale: tuple[int, int, int]) -> bool:
    _, step, gap = scale
    return sum(step * len(group_parts) + gap for group_parts in layout) - gap <= _RIGHT - _LEFT


def _list_faces(group: Group) -> list[Face]:
    """Return the faces of the cards in `group`. A Wild shows the number or colour that it represents."""
    # An all-Wild group is drawn in the group's colour, because no other card shows that colour.
    letter = _get_suit_letter(group) if group.is_all_wild and group.kind != ONE_COLOUR else "W"
    return [
        get_face(card) if card != WILD else four_colours.get_suit_face(letter, _get_wild_label(group, index))
        for index, card in enumerate(group.cards)
    ]


def _get_wild_label(group: Group, index: int) -> str:
    if group.kind == ONE_COLOUR:
        return COLOURS[group.value]
    if group.kind in RUN_KINDS or group.kind == SET:
        return str(group.low + index * (group.kind in RUN_KINDS))
    return "135" if group.low else "246"
