"""A picture read: the networks, and the judgement of what they saw."""
