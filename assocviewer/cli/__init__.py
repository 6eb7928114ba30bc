"""The subcommands. They need no display and never import Qt."""

SUBCOMMANDS = {
    "info": "count the documents, tokens and types, and list skipped files",
    "words": "list the words with their frequency and ap",
    "associates": "rank a word's associates",
    "similarity": "give two words' similarity at each t",
    "context": "rank the words of the context that some text builds",
    "search": "find the passages that fit some text",
    "concordance": "show a word, phrase or pattern in its surroundings",
    "keywords": "find keywords without a dictionary",
    "pairs": "rank related pairs of words",
    "labels": "export, import or compare a project's labels",
}
