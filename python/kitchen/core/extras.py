"""Says which extra to install, when a feature's library is missing."""

import importlib.util
import sys

from kitchen.core import KitchenError


def need(module: str, extra: str, purpose: str, error: type[KitchenError] = KitchenError) -> None:
    if not sys.modules.get(module) and importlib.util.find_spec(module) is None:
        raise error(
            f'{purpose} needs the "{extra}" extra. Install Kitchen again with [{extra}] after its name or path.'
        )
