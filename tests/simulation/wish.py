"""A request that somebody is about to make, and the register of what makes each kind."""

from collections.abc import Callable

from attrs import define, field

from tests.simulation.devices import Device

MAKERS = {}


@define
class Wish:
    device: Device
    fields: dict
    whole: Callable = lambda now, answer: True
    """Given the picture after an acceptance, tells whether all of it happened."""
    may: bool | None = None
    """Whether the device was told that it would be granted, if it was told either way."""
    seats: list = field(factory=list)
    then: Callable = lambda answer: None
    """Keeps what the simulation must remember of an acceptance."""


def makes(weight):
    """Register a function that makes the kind of request that it is named after, if it can now."""

    def register(maker):
        MAKERS[maker.__name__.rstrip("_")] = weight, maker
        return maker

    return register
