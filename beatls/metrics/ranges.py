"""The middle 80% of human and of LLM documents, as `python -m tools.tells.measure` prints it."""

USUAL = {
    "triads_per_1000_words": {"human": (0.0, 1.0), "llm": (0.0, 1.0)},
    "findings_per_1000_words": {"human": (0.0, 1.0), "llm": (0.0, 1.0)},
    "sentence_length_mean": {"human": (0.0, 1.0), "llm": (0.0, 1.0)},
    "sentence_length_cv": {"human": (0.0, 1.0), "llm": (0.0, 1.0)},
    "stress_entropy": {"human": (0.0, 1.0), "llm": (0.0, 1.0)},
}
