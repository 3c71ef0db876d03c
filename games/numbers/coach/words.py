"""How the coach names cells and pairs, and says why a board cannot be cleared."""

from games.engine.api.model import Message, count, pointing, say
from games.numbers.coach.obstacles import crossed_pairs, odd_colour
from games.numbers.coach.position import colour_counts, pack
from games.numbers.model.board import Board, Pair, digits_of, place

NO_PAIR = say("No pair is left.")
REFILLED = say("You refilled.")


def number_at(board: Board, cell: int) -> Message:
    """Name a number by its digit and its place."""
    row, column = place(cell)
    return say("{digit} (row {row}, column {column})", digit=board[cell], row=row, column=column)


def pair_at(board: Board, pair: Pair) -> Message:
    """Name both numbers of a pair, since two pairs may share one of them."""
    first, second = (number_at(board, cell) for cell in pair)
    return say("{first} with {second}", first=first, second=second)


def ringed(board: Board, pair: Pair) -> Message:
    """Point to a pair that is ringed on the board."""
    first, second = (board[cell] for cell in pair)
    shown = say("the ringed {first} and {second}", first=first, second=second)
    return pointing(shown, pair_at(board, pair))


def why_not(board: Board, refills: int = 0) -> Message:
    """Give the plainest reason why so many refills were proved not to clear a board."""
    if refills:
        return count(
            "With one more refill, wherever it comes, the board gets stuck.",
            "With {n} more refills, wherever they come, the board gets stuck.",
            refills,
        )
    return _why_pairs_fail(board)


def _why_pairs_fail(board: Board) -> Message:
    """Give the plainest reason why pairs alone do not clear a board."""
    if (colour := odd_colour(board)) is not None:
        return count(
            "The {group} are down to {n} number, which has no partner.",
            "There are {n} of the {group}, an odd count, so one will be left over.",
            colour_counts(board)[colour],
            group=group(colour),
        )
    if not pack(board).pairs():
        return NO_PAIR
    if crossed := crossed_pairs(board):
        return blocking(board, crossed)
    return say("Whatever the order of the pairs, the board gets stuck.")


def blocking(board: Board, crossed: tuple[Pair, Pair]) -> Message:
    """Say that two pairs block each other."""
    one, other = (f"{board[a]}–{board[b]}" for a, b in crossed)
    return say(
        "{one} and {other} are the last pairs of their colours, and each blocks the other.",
        one=one,
        other=other,
    )


def group(colour: int) -> Message:
    """Name the digits of a colour."""
    low, high = digits_of(colour)
    return say("5s") if low == high else say("{low}s and {high}s", low=low, high=high)
