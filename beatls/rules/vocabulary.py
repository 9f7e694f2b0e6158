"""Words and phrases that LLM prose overuses, whatever its topic.

`tools/tells/candidates.py` proposed them from paired human and LLM documents. The list was then
read through (model-labelled): topic words and names went, as did words that published human prose
uses as often, and close kin of those kept came in. docs/evidence.md has the method.
"""

# Seldom in human prose.
_STRONG = """
abyss adaptability adorn advancement beacon bittersweet bolster boundless breathtaking bustle
cacophony camaraderie captivate cornerstone crucial delve elucidate embark encapsulate
encompass enduring enhance enigma enigmatic ethereal etch ever-changing ever-evolving fleeting foster
glimmer grapple groundbreaking harness holistic indelible indomitable insatiable insight insightful
interconnected interconnectedness interplay intertwine intricacy intricate invaluable kaleidoscope
labyrinth labyrinthine leverage meticulous mitigate multifaceted mundane myriad navigate newfound
nestle nuance otherworldly palpable paramount pave pique pivotal poignant profound prowess realm
relentless resilience resilient resonate revolutionize seamless shimmer showcase solace steadfast
streamline symphony tapestry testament thrum tireless transcend transformative trepidation
underscore unfurl unravel unsettling unspoken unveil unwavering unyielding versatility vibrant
effectiveness essence innovative inherent cutting-edge impactful actionable game-changer elevate
""".split()
# Ordinary words, but several times as common in LLM prose.
_MILD = """
adaptable align amidst anticipation awe beckon blend blur capability capture celestial chaos clarity
cloak collective compassion compelling complexity comprehend comprehensive countless
cosmic cosmos crumble daunting decipher deepen defy destiny determination devise diverse echo
efficiency embody embodiment embrace empathy enable endless endure ensure evoke evolve
expanse facilitate falter fabric flicker forge fragile gentle gleam gnaw
gratitude haunt highlight hue hum hush ignite immense impending inexplicable innovation insidious
integrate journey landscape legacy linger loom monumental nurture
orchestrate overwhelming perpetual ponder potential prioritize promising pulse quest radiate
reminder renowned reshape revelation ripple robust scent serene shatter shroud
significance significant simplicity sprawl stillness strive subtle succumb surge surreal
sustainable swirl tailor tangible thrive triumph twilight unease unfold unimaginable unique
unleash unlock unprecedented unremarkable utilize valuable various vast veil void warmth
weave woven whisper wield yearn effectively challenges strategies
deeper novel tale depths beneath shadow tremble dim existence humanity
""".split()
_PHRASES = """
a sense of|the weight of|the power of|the potential of|the potential to|the heart of|a world where
|in a world|in that moment|in the face of|a wide range of|a mix of|a symbol of|serves as
|served as a|serve as a|that seemed to|thick with|found myself|found herself|found himself
|washed over|a stark|for the first time in|important to note|worth noting|in conclusion,|in summary,
|the importance of|a key role|a vital role|a significant role|shed light|shedding light|sheds light
|the complexities of|the challenges of|while maintaining|findings suggest|this approach|driven by
|understanding of|couldn't help but|barely above|the promise of|a silent|a quiet|remember,
|turned into weeks|stands as|like a promise
""".replace("\n", "").split("|")

STRONG, MILD = 2.0, 1.0


def _forms(word: str) -> list[str]:
    stem = word.removesuffix("e")
    soft = word[:-1] + "i" if word.endswith("y") else stem
    doubled = word + word[-1]
    return [word, word + "s", soft + "es", soft + "ed", stem + "ing", word + "ly", doubled + "ed",
            doubled + "ing", stem + "ingly"]  # fmt: skip


WEIGHTS = {
    form: weight
    for words, weight in ((_MILD, MILD), (_STRONG, STRONG))
    for word in words
    for form in _forms(word)
}
PHRASES = [phrase.replace(",", " ,").split() for phrase in _PHRASES]
