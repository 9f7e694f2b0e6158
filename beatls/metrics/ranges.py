"""The middle 80% of human and of LLM documents, as `python -m tools.tells.measure` prints it."""

USUAL = {
    "triads_per_1000_words": {"human": (0.0, 6.24), "llm": (0.0, 10.63)},
    "findings_per_1000_words": {"human": (0.0, 2.75), "llm": (0.0, 11.76)},
    "sentence_length_mean": {"human": (8.12, 20.17), "llm": (10.37, 21.43)},
    "sentence_length_cv": {"human": (0.44, 0.79), "llm": (0.27, 0.72)},
    "stress_entropy": {"human": (2.01, 2.28), "llm": (2.08, 2.38)},
}
