"""Checks on arguments, warnings, arithmetic that stays exact, and the refusal of work that is too large."""

import functools
import inspect
import operator
import random
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any, ParamSpec, TypeVar

import numpy as np

from burnside._support.display import format_int, printable

P = ParamSpec("P")
T = TypeVar("T")
_BOOL = bool | np.bool_


class TooLargeError(ValueError):
    """The work is past a stated limit. The message gives its size and a way round.

    Examples
    --------
    >>> from burnside import Matchings, TooLargeError, boards
    >>> ten_ports = Matchings(boards.polygon(4), ports=10)
    >>> try:
    ...     some = ten_ports.representatives()
    ... except TooLargeError:
    ...     some = ten_ports.sample(3, seed=0)
    >>> len(some)
    3
    """


def warn(message: str) -> None:
    """Warn of doubtful input. The warning points at the reader's own line, however deep the call is."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("burnside", "functools"):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def check_limit(size: int, most: int, what: str, hint: str) -> None:
    """Refuse `size` if it is past `most`. `what` has a `{}` where the size goes."""
    if size > most:
        raise TooLargeError(f"{what.format(format_int(size))}, and the limit is {format_int(most)}. {hint}")


def exact_div(total: Any, parts: int) -> Any:
    """An exact quotient: of integers, or of a sympy polynomial."""
    if not isinstance(total, int):
        return (total / parts).expand()
    quotient, remainder = divmod(total, parts)
    if remainder:
        raise ArithmeticError(
            f"{format_int(total)} is no multiple of {parts}, so this is not a group action."
        )
    return printable(quotient)


def weighted_choice(weights: Sequence[int], rng: random.Random) -> int:
    """An index, in exact proportion to its weight."""
    running_totals = list(accumulate(weights))
    return bisect_right(running_totals, rng.randrange(running_totals[-1]))


def describe_argument(value: Any) -> str:
    """The end of a sentence about a wrong argument: the value in brief, and what may have been meant."""
    text = repr(value)
    text = text if len(text) <= 80 else text[:76] + " .."
    if inspect.isroutine(value):
        return f"the function {value.__name__}. Did you mean {value.__name__}(...), with parentheses?"
    if hasattr(value, "representatives"):
        one = "solve()" if hasattr(value, "solve") else "sample()"
        return f"{text}. That is a problem: use its representatives() or its {one}."
    return f"{text}."


def shows_its_call(function: Callable[P, T]) -> Callable[P, T]:
    """Wraps a public function or method, so that a call that doesn't fit it is shown one that does."""
    signature = inspect.signature(function)
    name = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @functools.wraps(function)
    def checked(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            signature.bind(*arguments, **keywords)
        except TypeError as error:
            bare = [p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"]
            message = f"{name}: {error}. It takes {name}{inspect.Signature(bare)}."
            if "flip" in keywords.keys() - signature.parameters and "mirror" in signature.parameters:
                message += " To count an object and its mirror image as one, give mirror=True."
            elif "positional" in str(error) and "*," in message:
                message += " Give those after the * by name."
            raise TypeError(message) from None
        return function(*arguments, **keywords)

    return checked


def check_int(value: Any, name: str, least: int | None = 0) -> int:
    """`value` as an int, if it is a whole number no smaller than `least`."""
    if isinstance(value, _BOOL) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number (an int), not {value!r}.")
    result = operator.index(value)
    if least is not None and result < least:
        raise ValueError(f"{name} must be at least {least}, not {result}.")
    return result


def check_bool(value: Any, name: str) -> bool:
    """`value` as a bool. Anything else is refused, since `mirror="no"` would read as true."""
    if not isinstance(value, _BOOL):
        raise TypeError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def check_list(values: Any, name: str, example: str) -> list[Any]:
    """The items of `values`, which must be a collection and not a string."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list such as {example}, not {describe_argument(values)}")
    return list(values)
