"""A beatls comment names a rule or a command that does not exist.

Such a comment does nothing, so the mistake would otherwise pass unseen.

Flagged:
    <!-- beatls-disable isocolom -->

Clean:
    <!-- beatls-disable isocolon -->
"""

from beatls.rules.rule import Rule
from beatls.settings.values import Severity

# The analysis finds these as it reads the comments.
RULE = Rule(
    "directive", Severity.INFORMATION, __doc__, "A slip in a comment; it is not about the prose."
)
