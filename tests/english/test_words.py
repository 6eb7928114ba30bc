"""English words as a reader would name them."""

import random
from itertools import pairwise

import pytest

from assocviewer.text.corpus import build_corpus
from assocviewer.text.documents import Document
from assocviewer.text.lexicon import WordClass
from assocviewer.text.rules import Rules
from assocviewer.text.tokenizers.english import written as english_tokens
from assocviewer.text.tokenizers.english.steps import STEPS
from assocviewer.text.tokenizing import tokenize
from assocviewer.text.wording import DEFAULT_WORDING
from tests.corpora import words_of, written


def worded(*texts, rules=None, wording=DEFAULT_WORDING):
    tokens = tokenize([Document(f"d{number}", text) for number, text in enumerate(texts)])
    return build_corpus(tokens, rules or Rules(), wording)


def read(text, **options):
    return "|".join(words_of(worded(text, **options)))


def sentences(text, **options):
    tokens = worded(text, **options).tokens
    return [tokens.sentence_text(number) for number in range(len(tokens.sentence_starts))]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("They are building a wall by the building.", "they|be|build|a|wall|by|the|building"),
        ("She saw the saw and left on the left.", "she|see|the|saw|and|leave|on|the|left"),
        ("He lives two lives.", "he|live|two|life"),
        ("The view was amazing. It amazed us.", "the|view|be|amazing|it|amaze|us"),
        ("We were tired and interested.", "we|be|tired|and|interested"),
        ("Canadians like apps, tuples and smartphones.", "Canadian|like|app|tuple|and|smartphone"),
        ("They ran postgres on kubernetes.", "they|run|postgres|on|kubernetes"),
        ("The leaves fell, so he leaves.", "the|leaf|fall|so|he|leave"),
        ("Days later the drawing was late.", "day|later|the|drawing|be|late"),
        ("Hoodies, selfies, emojis and veggies.", "hoodie|selfie|emoji|and|veggie"),
        ("He knowed the knowe.", "he|know|the|knowe"),
        ("The goods and the media.", "the|goods|and|the|media"),
        ("The pump's hose and the pumps' hoses.", "the|pump|hose|and|the|pump|hose"),
    ],
)
def test_base_forms_follow_the_context(text, words):
    assert read(text) == words


def test_a_plain_verb_follows_a_plural():
    corpus = worded("Americans use apps.")
    assert corpus.classes[corpus.index["use"]] == WordClass.VERB


def test_the_end_of_a_line_says_nothing_about_the_next():
    assert read("I give it a\nsaw nothing") == "I|give|it|a|see|nothing"


def test_classes():
    corpus = worded("Then Helen quickly sold twelve old maps of Peru for 300 coins.")
    found = {
        word: WordClass(kind).name for word, kind in zip(corpus.words, corpus.classes, strict=True)
    }
    assert found == {
        **dict.fromkeys(["then", "of", "for"], "ENGLISH_FUNCTION"),
        **dict.fromkeys(["Helen", "Peru"], "PROPER_NOUN"),
        **dict.fromkeys(["twelve", "300"], "NUMERAL"),
        **dict.fromkeys(["map", "coin"], "NOUN"),
        "quickly": "ADVERB",
        "sell": "VERB",
        "old": "ADJECTIVE",
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The US paid us.", "the|US|pay|us"),
        ("AIDS money aids the WHO, who need it.", "AIDS|money|aid|the|WHO|who|need|it"),
        ("Mr. Banks robs banks.", "Mr|Banks|rob|bank"),
        ("We met Bush by a bush. Bush smiled.", "we|meet|Bush|by|a|bush|Bush|smile"),
        ("They toured the United States.", "they|tour|the|United States"),
        ("We flew from Mexico to mexico.", "we|fly|from|Mexico|to|Mexico"),
        ("Two APIs and one API.", "two|API|and|one|API"),
        ("My iPhone runs PostgreSQL.", "my|iPhone|run|PostgreSQL"),
        ("Ask Ottoline about Mr. Snoggs.", "ask|Ottoline|about|Mr|Snoggs"),
        ("In May we may go.", "in|May|we|may|go"),
        ("We met Émile there.", "we|meet|Émile|there"),
        ("ＡＩとAIとai。", "AI|と|AI|と|AI"),
        ("私はWindowsを使う。", "私|は|Windows|を|使う"),
        # A heading, a shout and a respectful capital make no second word.
        ("Water Supply\nThe water supply failed.", "water|supply|the|water|supply|fail"),
        ("TELL US WHO DID IT!", "tell|us|who|do|it"),
        ("We LOVED IT and he SAYS IT WAS fine.", "we|love|it|and|he|say|it|be|fine"),
        ("It was so DIRTY there.", "it|be|so|dirty|there"),
        ("BANK SEES GROWTH The bank sees growth.", "bank|see|growth|the|bank|see|growth"),
        ("CHINA BUYS TEA\nWe sell to China.", "China|buy|tea|we|sell|to|China"),
        ("We read US GDP figures.", "we|read|US|GDP|figure"),
        ("CPUs and PhDs.", "CPU|and|PhD"),
        ("We met Gen. Lee in the lee.", "we|meet|Gen|Lee|in|the|lee"),
        ("Ask Spedding why he sped.", "ask|Spedding|why|he|speed"),
        ("We met Parkes and two Italians.", "we|meet|Parkes|and|two|Italian"),
        ("On Github, on GitHub or on GitHub.", "on|GitHub|on|GitHub|or|on|GitHub"),
        ("The Government is a government.", "the|government|be|a|government"),
    ],
)
def test_names_and_acronyms(text, words):
    assert read(text) == words


def test_a_capitalised_plural_is_a_name_unless_its_singular_is_used_too():
    text = "We write it in Rails. " * 12
    assert worded(text).words[-1] == "Rails"
    assert "Rails" not in worded(text + "It ran off a rail. " * 3).words


def test_a_lone_letter_is_a_name_in_japanese_only():
    for text, is_name in (("私はＫと話した。", True), ("We chose plan K today.", False)):
        corpus = worded(text)
        assert corpus.content[corpus.index["K"]] == is_name


def test_a_surname_keeps_the_uses_that_follow_a_first_name():
    corpus = worded("I met Edith Varley. I like Varley. I told Varley. I saw Costa Rica.")
    assert corpus.frequency[corpus.index["Varley"]] == 3
    assert "Costa Rica" in corpus.index


@pytest.mark.parametrize("mark", "'’´")
def test_contractions_are_two_words(mark):
    text = "I don't, we can't, he won't, you cannot. They're in, it's Ann's, we've gone."
    assert read(text.replace("'", mark)) == (
        "I|do|not|we|can|not|he|will|not|you|can|not|they|be|in|it|be|Ann|we|have|go"
    )


def test_a_listed_contraction_stays_whole_for_its_rule():
    corpus = worded("Now let’s go. Let us eat.", rules=Rules(hidden=("let's",)))
    assert not corpus.visible[corpus.index["let's"]]
    assert corpus.frequency[corpus.index["let"]] == 1


def test_contractions_without_an_apostrophe():
    assert read("so im sure we dont") == "so|I|be|sure|we|do|not"
    assert read("we use IM") == "we|use|IM"


def test_the_parts_of_a_contraction_lie_where_they_were_written():
    assert written(worded("She didn’t; it isn't good.")) == [
        "She",
        "did",
        "n’t",
        "it",
        "is",
        "n't good",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It is not good.", "it|be|not good"),
        ("It wasn't very clean.", "it|be|not clean"),
        ("It isn't at all clean.", "it|be|not clean"),
        ("It is not at full speed.", "it|be|not|at|full|speed"),
        ("It is not only good.", "it|be|not|only|good"),
        ("We do not clean it.", "we|do|not|clean|it"),
        ("Believe it or not, good wins.", "believe|it|or|not|good|win"),
    ],
)
def test_a_negated_adjective_is_its_own_word(text, words):
    assert read(text) == words


WHOLE = """1,234 12,345,678 3.14 10:30 2031-12-25 U.S. COVID-19 R&D AT&T C++ C# e-mail non-profit
co-op X-ray Wi-Fi max_size I/O TCP/IP stdio.h e.g.
self-service well-known long-term follow-up check-in mother-in-law"""


@pytest.mark.parametrize(
    "word",
    WHOLE.split(),
)
def test_punctuation_inside_a_word(word):
    assert read(f"we like {word} and tea") == f"we|like|{word}|and|tea"
    assert written(worded(f"これは{word}です"))[2] == word


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("in 1990,1991 and 1,2,3", "in|1990|1991|and|1|2|3"),
        ("from 1990-1995", "from|1990|1995"),
        ("a city-owned bus", "a|city|own|bus"),
        ("the end.the start", "the|end|the|start"),
        ("２，５００円と３．５点", "2,500|円|と|3.5|点"),
        ("selfcontrol self-control self-control", "self-control|self-control|self-control"),
        ("to-day or today", "today|or|today"),
        ("a sunbeam on Sun-beam, said Sun-beam", "a|sunbeam|on|Sun-beam|say|Sun-beam"),
    ],
)
def test_punctuation_between_words(text, words):
    assert read(text) == words


def test_a_wide_stop_ends_a_sentence_and_an_abbreviation_does_not():
    text = "音を測る．GPSは使わない．3回試した．(2)差は０．５だ．"
    assert sentences(text) == ["音を測る．", "GPSは使わない．", "3回試した．", "(2)差は０．５だ．"]
    text = "See Ito et al. (2031), Fig. 2 and No. 5. He said no. Pens, ink, etc. It ends."
    assert [sentence[:6] for sentence in sentences(text)] == [
        "See It",
        "He sai",
        "Pens, ",
        "It end",
    ]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("We left the U.S. It was late.", 2),
        ("We met at 5 p.m. Then we ate.", 2),
        ("We met the U.S. Navy and J. R. Jones.", 1),
        ("Q. What is a title, e.g. The Tide?", 1),
    ],
)
def test_an_initial_ends_a_sentence_before_a_word_that_opens_one(text, count):
    assert len(sentences(text)) == count


TEXT = "The US isn't big. They're building 1,234 apps in the United States, e.g. in Fig. 2."


def test_the_plain_words_are_left_alone():
    assert read(TEXT, wording=()) == (
        "the|us|isn't|big|they're|building|1|234|apps|in|the|unite|state|e|g|in|fig|2"
    )


@pytest.mark.parametrize("step", [step.name for step in STEPS])
def test_each_step_can_be_switched_off(step):
    others = [name for name in DEFAULT_WORDING if name != step]
    assert (read(TEXT, wording=others), sentences(TEXT, wording=others)) != (
        read(TEXT),
        sentences(TEXT),
    )


@pytest.mark.parametrize(
    ("step", "word", "instead"),
    [
        ("english", "build", "building"),
        ("symbols", "1,234", "234"),
        ("names", "US", "us"),
        ("names", "United States", "unite"),
        ("english-negation", "not big", "big"),
    ],
)
def test_each_step_can_be_undone_for_one_word(step, word, instead):
    corpus = worded(TEXT)
    assert corpus.tokens.lexicon.steps[corpus.rows(corpus.index[word])[0]] == step
    undone = worded(TEXT, rules=Rules().undoing(step, [word]))
    assert word not in undone.index
    assert instead in map(str.lower, undone.words) or f"{instead}d" in map(str.lower, undone.words)
    assert "app" in undone.index


def test_another_language_gets_no_english_base_forms():
    documents = [
        Document("de", "Was sie sah, waren Gates.", foreign=True),
        Document("en", "It was."),
    ]
    corpus = build_corpus(tokenize(documents), Rules(), DEFAULT_WORDING)
    assert words_of(corpus) == ["was", "sie", "sah", "waren", "gates", "it", "be"]


def test_readings_do_not_depend_on_where_the_tokens_are_cut_into_chunks(monkeypatch):
    text = "They are building the building. We saw the saw. " * 3
    whole = read(text)
    for size in (1, 2, 7):
        monkeypatch.setattr(english_tokens, "CHUNK", size)
        assert read(text) == whole


MIXED = """We give it a
Saw blades from the
US staff met us at McDonald's and Mcdonald's
Github is GitHub
to-day and today
New York is not good
We like New York in May
THE BANK SEES GROWTH
Mr. Banks robs banks
ＡＩと子どもと子供とサーバーとサーバ
3
年は長いお
店は広く
ない観光
客はサブスクとTシャツとtシャツ
分かる、分る、わかる、解る
引越しと引っ越し
""".splitlines()


@pytest.mark.parametrize("seed", range(6))
def test_a_documents_words_do_not_depend_on_the_order_of_the_documents(seed):
    def by_text(texts):
        corpus = worded(*texts)
        words = [(corpus.words[word], corpus.classes[word]) for word in corpus.ids]
        spans = pairwise(corpus.tokens.document_bounds)
        return {text: words[start:stop] for text, (start, stop) in zip(texts, spans, strict=True)}

    assert by_text(random.Random(seed).sample(MIXED, len(MIXED))) == by_text(MIXED)


@pytest.mark.parametrize("seed", range(3))
def test_adding_documents_gives_the_words_of_a_full_rebuild(seed):
    chance = random.Random(seed)
    documents = [Document(text, text) for text in chance.sample(MIXED, len(MIXED))]
    earlier = tokenize(documents[: chance.randrange(1, len(MIXED))])
    build_corpus(earlier, Rules(), DEFAULT_WORDING)
    added, whole = (
        build_corpus(tokenize(documents, earlier=known), Rules(), DEFAULT_WORDING)
        for known in (earlier, None)
    )
    assert (added.words, added.ids.tolist()) == (whole.words, whole.ids.tolist())


PIECES = "U S a C e not isn't don t good very New York Mr 1 234 000 et al Ｃ ｎｏｔ É 猫 can't"


@pytest.mark.parametrize("seed", range(25))
def test_tokens_stay_in_order_and_inside_their_sentences(seed):
    chance = random.Random(seed)
    parts = PIECES.split()
    marks = [*" " * 8, *".,-&_´#\n．", "++", ". ", ""]
    texts = ["".join(chance.choice(parts) + chance.choice(marks) for _ in range(150)) for _ in "ab"]
    tokens = worded(*texts).tokens
    stops = tokens.starts + tokens.lengths
    assert (tokens.lengths > 0).all()
    assert (stops[:-1] <= tokens.starts[1:]).all()
    assert (tokens.sentence_starts <= tokens.starts[tokens.sentence_bounds[:-1]]).all()
    assert (tokens.starts[tokens.sentence_bounds[1:] - 1] < tokens.sentence_stops).all()
