"""Lists legal actions and refuses the others. It reads only a `View`, so it cannot leak hidden cards."""

from games.interface import Refusal
from games.uno.actions import Action, Call, Catch, Draw, Keep, Play, Spin, Take, TurnAction
from games.uno.cards import CARD_INFO, COLOURS, Card, get_extra_discards, matches_top
from games.uno.state import get_next_seat
from games.uno.view import View


def list_legal_actions(view: View) -> list[Action]:
    actions: list[Action] = [*list_turn_actions(view)]
    if can_call(view):
        actions.append(Call())
    if can_catch(view):
        actions.append(Catch())
    return actions


def check_action(view: View, action: Action) -> Refusal | None:
    if view.to_act is None:
        return Refusal("uno-refused-hand-over")
    if view.seat not in view.still_in:
        return Refusal("uno-refused-not-in")
    if isinstance(action, Call):
        if can_call(view):
            return None
        return Refusal("uno-refused-called" if view.is_own_turn and view.called else "uno-refused-call")
    if isinstance(action, Catch):
        if can_catch(view):
            return None
        return Refusal("uno-refused-own-catch" if view.exposed == view.seat else "uno-refused-catch")
    return None if _is_allowed(view, action) else _explain_refusal(view, action)


def list_playable_cards(view: View) -> list[Card]:
    """Return the distinct cards that the seat may play now."""
    return [card for card in dict.fromkeys(view.hand) if _can_play(view, card)]


def list_card_plays(view: View, card: Card) -> list[Play]:
    """Return one `Play` of `card` for each colour or swap target that it allows."""
    info = CARD_INFO[card]
    if info.colour is None and info.face != "roulette" and not is_hand_ending_play(view, card):
        return [Play(card, colour) for colour in COLOURS]
    if info.face == "7" and view.rules.swaps and len(view.hand) > 1:
        return [Play(card, target=seat) for seat in view.still_in if seat != view.seat]
    return [Play(card)]


def count_cards_after(view: View, card: Card) -> int:
    return len(view.hand) - 1 - len(get_extra_discards(card, view.hand))


def is_hand_ending_play(view: View, card: Card) -> bool:
    return count_cards_after(view, card) == 0 and (view.rules.ending != "play-on" or len(view.still_in) == 2)


def can_call(view: View) -> bool:
    if view.exposed is not None and view.exposed == view.seat:
        return True
    if not view.is_own_turn or view.called:
        return False
    # Only Discard All can reduce a larger hand to one card, so other cards are not checked.
    candidates = [card for card in view.hand if len(view.hand) == 2 or CARD_INFO[card].face == "all"]
    return any(_can_play(view, card) and count_cards_after(view, card) == 1 for card in candidates)


def should_call(view: View, move: Action | None) -> bool:
    """Return whether the seat must call UNO now, or would have to after `move`."""
    leaves_one_card = isinstance(move, Play) and count_cards_after(view, move.card) == 1
    return (leaves_one_card or view.exposed == view.seat) and can_call(view)


def can_catch(view: View) -> bool:
    return view.exposed not in (None, view.seat) and view.seat in view.still_in


def _can_play(view: View, card: Card) -> bool:
    if view.seat != view.to_act or view.roulette_by is not None:
        return False
    if view.drawn:
        return card == view.drawn
    if view.stack is None:
        return matches_top(card, view.discards[-1], view.colour)
    min_penalty = CARD_INFO[view.top_card].penalty if view.rules.stacking == "rising" else 1
    return view.rules.stacking != "off" and CARD_INFO[card].penalty >= min_penalty


def list_turn_actions(view: View) -> list[TurnAction]:
    if not view.is_own_turn:
        return []
    if view.roulette_by is not None:
        return [Spin(colour) for colour in COLOURS]
    actions: list[TurnAction] = [play for card in list_playable_cards(view) for play in list_card_plays(view, card)]
    if view.stack:
        actions.append(Take())
    elif view.drawn:
        if view.rules.drawing == "one":
            actions.append(Keep())
    elif view.rules.free_draw or not actions:
        actions.append(Draw())
    return actions


def _is_allowed(view: View, action: TurnAction) -> bool:
    if isinstance(action, Play):
        card = action.card
        return card in view.hand and _can_play(view, card) and action in list_card_plays(view, card)
    return action in list_turn_actions(view)


def _explain_refusal(view: View, action: TurnAction) -> Refusal:
    if not view.is_own_turn:
        return Refusal("uno-refused-turn")
    if view.roulette_by is not None:
        return Refusal("uno-refused-roulette")
    if isinstance(action, Play):
        if action.card not in view.hand:
            return Refusal("uno-refused-not-held")
        if _can_play(view, action.card):
            return Refusal("uno-refused-choice", {"card": action.card})
    if view.stack:
        return Refusal("uno-refused-stack", {"total": view.stack.total, "stacking": view.rules.stacking})
    if view.drawn:
        return Refusal("uno-refused-drawn", {"card": view.drawn, "drawing": view.rules.drawing})
    if isinstance(action, Play):
        return Refusal("uno-refused-no-match", {"card": action.card, "colour": view.colour})
    return Refusal("uno-refused-must-play" if isinstance(action, Draw) else "uno-refused-nothing-waiting")


def is_stack_knock_out(view: View) -> bool:
    return view.stack is not None and len(view.hand) + view.stack.total >= view.rules.limit


def get_incoming_hand_size(view: View, move: TurnAction) -> int | None:
    """Return the size of the hand that a 7 or a 0 would give the player, or None if no hand moves."""
    if not (isinstance(move, Play) and view.rules.swaps and CARD_INFO[move.card].face in ("0", "7")):
        return None
    if view.seat is None or len(view.hand) == 1:
        return None
    source_seat = get_next_seat(view.still_in, view.seat, -view.direction) if move.target is None else move.target
    return view.hand_sizes[source_seat]
