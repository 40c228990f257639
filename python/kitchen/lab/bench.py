"""Builds variants of the pack under test, given its house rules and number of seats."""

import functools
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kitchen.core import setups
from kitchen.lab.runs import Variant
from kitchen.lab.workshop import Arm, Workshop


@dataclass
class Bench:
    workshop: Workshop
    chosen_rules: Mapping[str, str]
    seats: int
    probes: Collection[str] = ()

    def variant(self, arm: Arm, label: str = "") -> Variant:
        pack = self.workshop.pack
        text = self.workshop.document.bare(arm.values) if arm.values else pack.text
        setup = setups.prepare(pack.game, text, {**self.chosen_rules, **arm.rules}, self.seats)
        return Variant(label, setup, arm.held, self.probes)

    @functools.cached_property
    def rules(self) -> Mapping[str, str]:
        """Every house rule in force."""
        return self.variant(Arm()).rules
