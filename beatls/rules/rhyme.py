"""A line does not rhyme where its form wants it to.

Slant and eye rhymes count as rhymes. Verse only, and only where a form is declared.

Flagged:
    <!-- beatls-verse limerick -->
    There once was a cat from the coast
    Who lived upon nothing but toast.
    He buttered it thick
    And he finished it quick,
    And he never was known to complain.

Clean:
    <!-- beatls-verse limerick -->
    There once was a cat from the coast
    Who lived upon nothing but toast.
    He buttered it thick
    And he finished it quick,
    And he never was tempted to boast.
"""

from beatls.rules.rule import verse_rule

RULE = verse_rule("rhyme", __doc__)
