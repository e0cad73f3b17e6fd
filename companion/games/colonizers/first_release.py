"""Reading the answers that matches of the first release hold."""

import re

from companion.engine import Value, Values

_ORDER = ("ship", "planet", "crew", "distance")


def _key(answer: Value) -> Value:
    return re.sub(r"\W+", "_", answer.lower()) if isinstance(answer, str) else answer


def with_keys(values: Values) -> Values:
    """It stored the cards' names, and asked for the colonists and the control one by one."""
    keys = {blank: _key(answer) for blank, answer in values.items()}
    if "colonists" not in keys or "control" not in keys:
        return keys
    keys["crew"] = keys.pop("colonists"), keys.pop("control")
    return {blank: keys[blank] for blank in _ORDER if blank in keys} | keys
