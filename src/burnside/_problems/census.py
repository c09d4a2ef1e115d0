"""Sorts a problem's orbits by their exact symmetry: by formula where there is one, or else by listing."""

from functools import cached_property
from typing import Any

import numpy as np

from burnside._counting.words import BATCH, distinct
from burnside._groups.subgroups import SubgroupClass, exactly_fixed, subgroup_classes
from burnside._problems.model import Count, Model
from burnside._support import limits
from burnside._support.arrays import BoolArray, IntArray
from burnside._support.checks import TooLargeError, check_int, exact_div
from burnside._support.display import tracked

Wanted = int | str  # a stabilizer's order, or its name


class Census:
    """The stabilizers of a problem's objects. A stabilizer is a row of flags, one for each symmetry."""

    def __init__(self, model: Model[Any]) -> None:
        self._model = model

    @cached_property
    def _subgroups(self) -> list[SubgroupClass]:
        """Every subgroup up to conjugacy, or none where the orbits have to be listed."""
        if not self._model.has_subgroup_formula:
            return []
        return subgroup_classes(self._model.group) or []

    def _elements(self, generators: list[int]) -> list[Any]:
        """The symmetries that have these numbers. The trivial subgroup gets the identity."""
        return [self._model.group.elements[number] for number in generators or [0]]

    @cached_property
    def _orbits(self) -> list[tuple[BoolArray, Count]]:
        """Stabilizers, and how many orbits have each."""
        model = self._model
        if not self._subgroups:
            return model.listed_stabilizers
        exact = exactly_fixed(self._subgroups, lambda generators: model.fixed(self._elements(generators)))
        found = []
        for subgroup, objects in zip(self._subgroups, exact, strict=True):
            # Each conjugate is the stabilizer of equally many objects, and all lie in orbits of one size.
            orbit_size = model.group.order // int(subgroup.members.sum())
            found.append((subgroup.members, exact_div(objects * len(subgroup.conjugates), orbit_size)))
        return found

    def totals(self) -> dict[tuple[int, str], Count]:
        """The number of orbits for each order and name of stabilizer, the smallest first."""
        totals: dict[tuple[int, str], Count] = {}
        for members, orbits in self._orbits:
            if orbits != 0:
                key = int(members.sum()), self._model.stabilizer_name(members)
                totals[key] = totals.get(key, 0) + orbits
        return dict(sorted(totals.items()))

    def select(self, wanted: Wanted) -> IntArray:
        """The keys of the least words whose stabilizer has this order or this name."""
        total = self._model.known_count() or 0
        if isinstance(wanted, str):
            names = [name for _, name in self.totals()]
            if wanted not in names:
                raise ValueError(f"No orbit has symmetry={wanted!r}. Give an order, or one of {names}.")
        else:
            wanted = check_int(wanted, "symmetry", 1)

        # Symmetric objects are few. Where the whole listing is long, look only among those that are fixed.
        if self._subgroups and total > BATCH and wanted not in (1, "none"):
            try:
                return self._select_among_fixed(wanted)
            except TooLargeError:
                if total > limits.SORTED_ORBITS:
                    raise
        batches = [self._having(wanted, keys) for keys in self._model.keys_to_sort()]
        return np.concatenate(batches) if batches else self._model.no_words

    def _is(self, wanted: Wanted, members: BoolArray) -> bool:
        if isinstance(wanted, str):
            return self._model.stabilizer_name(members) == wanted
        return int(members.sum()) == wanted

    def _having(self, wanted: Wanted, keys: IntArray) -> IntArray:
        """Those of some keys that have the wanted stabilizer."""
        stabilizers, which = self._model.stabilizers(keys)
        is_wanted = np.array([self._is(wanted, members) for members in stabilizers])  # (stabilizers,)
        return keys[is_wanted[which]]

    def _select_among_fixed(self, wanted: Wanted) -> IntArray:
        model = self._model
        found = [model.no_words]
        for subgroup, (members, orbits) in zip(self._subgroups, self._orbits, strict=True):
            if orbits and self._is(wanted, members):
                fixed = model.fixed_keys(self._elements(subgroup.generators))
                for keys in tracked(model.in_batches(fixed), "objects", len(fixed), size=len):
                    words = model.unpack(self._having(wanted, keys))
                    found += [model.motions.representative(word)[None] for word in words]
        return distinct(np.concatenate(found))
