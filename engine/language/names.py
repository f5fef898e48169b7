"""Plain English for tags."""

from engine.course.exercise import Word

PARTS_OF_SPEECH = {
    "ADJ": "adjective",
    "ADP": "preposition",
    "ADV": "adverb",
    "AUX": "helping verb",
    "CCONJ": "conjunction",
    "DET": "determiner",
    "INTJ": "interjection",
    "NOUN": "noun",
    "NUM": "number",
    "PART": "particle",
    "PRON": "pronoun",
    "PROPN": "name",
    "SCONJ": "subordinating conjunction",
    "VERB": "verb",
}
# In the order in which a description lists them.
FEATURES = {
    "Definite=Def": "definite",
    "Definite=Ind": "indefinite",
    "PronType=Art": "article",
    "PronType=Dem": "demonstrative",
    "PronType=Ind": "indefinite word",
    "PronType=Int": "question word",
    "PronType=Neg": "negative word",
    "PronType=Prs": "personal",
    "PronType=Rel": "relative",
    "PronType=Tot": "word for all",
    "NumType=Card": "cardinal",
    "Poss=Yes": "possessive",
    "Reflex=Yes": "reflexive",
    "Emph=Yes": "stressed",
    "Case=Nom": "subject",
    "Case=Acc": "object",
    "Case=Dat": "indirect object",
    "Case=Com": "joined to con",
    "PrepCase=Pre": "after a preposition",
    "VerbForm=Fin": "conjugated",
    "VerbForm=Inf": "infinitive",
    "VerbForm=Ger": "-ing form",
    "VerbForm=Part": "past participle",
    "Tense=Pres": "present",
    "Tense=Past": "simple past",
    "Tense=Imp": "imperfect",
    "Tense=Fut": "future",
    "Mood=Ind": "indicative",
    "Mood=Sub": "subjunctive",
    "Mood=Imp": "command",
    "Mood=Cnd": "conditional",
    "Degree=Cmp": "comparative",
    "Degree=Sup": "superlative",
    "Degree=Abs": "intensive",
    "Person=1": "1st person",
    "Person=2": "2nd person",
    "Person=3": "3rd person",
    "Gender=Masc": "masculine",
    "Gender=Fem": "feminine",
    "Gender=Neut": "neuter",
    "Number=Sing": "singular",
    "Number=Plur": "plural",
    "Polite=Form": "formal",
    "Polarity=Neg": "negative",
    "Polarity=Pos": "affirmative",
    "Clitic=Yes": "with a pronoun attached",
}
_GO_WITHOUT_SAYING = {"VerbForm=Fin", "Mood=Ind", "PronType=Prs", "NumType=Card", "Polarity=Pos"}


def describe(word: Word) -> str:
    """Such as "verb comer: present, 1st person, singular". Empty for a word without tags."""
    kind = PARTS_OF_SPEECH.get(word.pos, "")
    head = f"{kind} {word.lemma}".strip() if word.lemma.lower() != word.form else kind
    details = [name for tag, name in FEATURES.items() if tag in word.features and tag not in _GO_WITHOUT_SAYING]
    return f"{head}: {', '.join(details)}" if details else head
