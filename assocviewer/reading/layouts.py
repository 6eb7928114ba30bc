"""The ways in which transcripts, minutes and chats write the label that opens a turn."""

import re
from dataclasses import dataclass
from functools import cached_property

CLOCK = (
    r"(?:午[前後] ?)?\d{1,3}[:：;]\d\d?(?:[:：;]\d\d?){0,2}(?:[.,]\d{1,3})?"
    r"(?:[ \u202f]?[AaPp]\.?[Mm]\b\.?)?(?!\d)"
)
"""Video editors add a frame's number, and may write semicolons."""
DAY = (
    r"(?:[RH]?\d{1,4}[/.-]\d\d?[/.-]\d{1,4}|\d{4}年\d\d?月\d\d?日"
    r"|(?:[A-Z][a-z]{2,8}+ \d\d?,|\d\d?[ -][A-Z][a-z]{2,8}+)[ -](?:\d\d){1,2})"
)
_MOMENT = rf"(?:{CLOCK}|\d+\.\d+s)"
WEEKDAY = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6}+"
STAMP = rf"{DAY},? {CLOCK}"
_RECENT_DAY = r"(?:\d\d?/\d\d?|[A-Z][a-z]{1,5}day(?: at)?|[昨今]日|\w曜日)"
TIME = (
    rf"[\[(（【［]?(?:(?:{WEEKDAY},? )?(?P<date>{DAY})(?:\(\w+\))?,?(?: at)?[ T]++"
    rf"|{_RECENT_DAY},? )?"
    rf"(?P<time>(?>{_MOMENT}|(?(date)\d\d?(?:\.\d\d){{1,2}}|(?!))))Z?"
    rf"(?: ?(?:-+>?|[–～〜]) ?{_MOMENT})?+(?:, (?P<later_date>{DAY}))?+[\])）】］]?+"
)
_SPELT_TIME = r"(?:\d+ (?:hour|minute|second)s? ?){1,3}+"
_GAP = r"[ \t\v　]"
_ANYONE = r"(?P<speaker>(?![\[(]?\d+[:/年-]\d)[^\s:：][^\n\t\v:：]{0,49}?)"
_WORD = r"[^\s:：。、,!?！？「」\"“”*]"
_WORDS = (
    rf"(?=[^\W\d]|\d+[番_]|\+\d|[\u2e80-\u2fdf]){_WORD}{{1,20}}+(?:,?[ 　]{_WORD}{{1,20}}+){{0,3}}?"
)
_NAME = rf"\*{{0,2}}(?P<speaker>{_WORDS})\*{{0,2}}"
_COLON = rf"{_GAP}*(?:[:：](?![/:]|\d\d)(?:\*\*)?|[\t\v])"
_DASH = r"[―─—]{2,}+|[―─](?= ?[^ -~])|ー{2,}+|＊++"
"""In Japanese interviews, these stand for the interviewer."""
_AFTER_DASH = r"(?<=[―─—])|(?<=ーー)"
_INTRODUCED = r"(?:[^\n（(：。]{1,20}+[（(]以下[、，,： ])?"
"""The first time, a name may be given in full: 佐藤一郎さん（以下、佐藤）."""
KANJI = r"[^\W!-ӿぁ-ー！-～]"
"""Near enough, and compiled far sooner than their own wide range."""
PADDED = rf"{KANJI}(?:[ 　]++{KANJI}){{1,2}}(?=[　：])"
"""Minutes write 会　長, to line it up with 事務局."""
_LINE_NUMBER = r"(?:\d{1,4}\.?[ 　\t\v]++)?"
SAMPLE = 20_000
EARLY = 3_000


@dataclass(frozen=True)
class Layout:
    label: str
    signs: str = ""
    """A quick test: any text in this layout has one of these characters, or else a time."""
    is_export: bool = False
    """Only a program writes it, so a label needs no more evidence, and lines are not wrapped."""
    is_timed: bool = False
    """A time beside each name is evidence in itself."""
    starts_within: int = SAMPLE
    """Where all prose has the signs, only the first page is searched for a first label."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\n[ 　\u200e]*+(?:{self.label})", re.MULTILINE)


LINE = Layout(rf"{TIME}\t(?:(?P<speaker>[^\t\n]+)\t)?", signs="\t", is_export=True)


def spaced(*full_names: str) -> Layout:
    """LINE for computers, and IRC. Nothing marks a name's end, so it is one word unless listed."""
    others = r"(?<=<)[^<>\n]+(?=>)|(?:Speaker|話者) \d+|(?!-+>)[^\s:：]+?"
    names = "|".join([*map(re.escape, full_names), others])
    return Layout(rf"{TIME} <?(?P<speaker>{names})>? ", is_timed=True)


SPACED = spaced()
_BULLETS = "○◯〇◎◆◇●■□・"
MINUTES = Layout(
    rf"(?:(?:\d{{3}}　.{{1,20}}|(?:P\.)?\d+[:： 　]+[{_BULLETS}].{{1,40}})\n++(?:発言URL.*\n++)?"
    rf"|{_LINE_NUMBER})[{_BULLETS}][ 　]?(?P<speaker>(?:{PADDED}|[^\s（(。、:：]{{1,30}}+"
    r"(?:[ 　][^\W\dぁ-ゖ]{1,10}(?:委員|議員|君|氏|さん)(?=　))?)"
    r"(?:[ 　]?[（(][^）)\n]{1,30}[）)])?)(?:[ 　\t\v:：]|$|(?<=）))",
    signs=_BULLETS,
)
"""The Diet's and councils' sites put a number and the full name above."""
NAME_ALONE = Layout(
    r"(?P<speaker>[^\W\d_a-z][\w.']{0,14}+(?:[ 　][^\W_a-z][\w.']{0,14}+)?)(?<!\.)(?=[ 　]*$)",
    signs="?？か1１",
    starts_within=EARLY,
)
IMESSAGE = Layout(
    rf"(?=\w{{3}} \d\d?, \d{{4}} +\d+:\d\d:\d\d [AP]M){TIME}(?: \(.*\))? *"
    r"(?:(?:\n *|(?=[^\sa-z]\S*+(?: [^\sa-z]\S*+)*+$))(?P<speaker>.{1,60})$)?",
    is_export=True,
)
LAYOUTS = (
    # WhatsApp
    Layout(
        rf"(?=\[?{DAY},? |\[{CLOCK}, {DAY}){TIME}(?:(?<=\]) | [-–] )(?:(?!<){_ANYONE}: )?",
        is_export=True,
    ),
    # Zoom's chat
    Layout(
        rf"{TIME}\s+(?:(?:From|開始)\s+|(?=[^\n:]+ から ))"
        rf"{_ANYONE}(?:\s+(?:[Tt]o|に|から|終了)\s[^\n:]*)?\s*:",
        is_export=True,
    ),
    # Japanese message boards
    Layout(
        rf"\d+ ?(?:名前)?[： ]{_ANYONE}(?:：| (?={DAY}\(\w\))){TIME}(?: ID:\S+)?", is_export=True
    ),
    IMESSAGE,
    # iMazing
    Layout(rf"-{{20,}}\n.+\n{TIME} (?:from )?(?P<speaker>.+?)(?: \(.*| - \w+)?$", is_export=True),
    # Copied from Teams's window
    Layout(
        rf"(?:(?:[A-Z]{{1,3}}\n++)?.+\n++{_SPELT_TIME}(?P<time>{CLOCK})\n++)?"
        rf"(?=[^\d\n]){_ANYONE} {_SPELT_TIME}$",
        is_timed=True,
    ),
    # Otter, Teams, Zoom's captions, Slack and Telegram, with the speaker and the time on a line
    Layout(
        rf"\[?{_ANYONE}(?:[\],]| —)?(?:(?:{_GAP}|\n|:\w+:)++|(?=[(（\[【]))"
        rf"{TIME}(?:[:：]|{_GAP}*$)",
        is_timed=True,
    ),
    Layout(rf"{_LINE_NUMBER}{TIME}(?:{_GAP}|\n|- )*+{_NAME}(?:{_COLON}|{_GAP}*$)", is_timed=True),
    Layout(rf"{_NAME}{_GAP}*{TIME}{_GAP}*[:：]?", is_timed=True),
    SPACED,
    MINUTES,
    Layout(
        rf"(?:{TIME}\s*)?{_LINE_NUMBER}\*{{0,2}}{_INTRODUCED}"
        rf"(?P<speaker>{_DASH}|(?<=以下.)\w++|{_WORDS})[）)]?"
        rf"(?:{_AFTER_DASH}|(?: \([^()\n]{{1,40}}\)){{0,3}}\*{{0,2}}{_COLON})",
        signs=":：\t\v",
    ),
    Layout(
        rf"(?:{TIME}\s*)?[【〔（(＜\[](?P<speaker>[^\W\d][\w .・]{{0,24}})[】〕）)＞\]][:：]?",
        signs="【〔（(＜[",
        starts_within=EARLY,
    ),
    # Depositions and hearings
    Layout(
        rf"{_LINE_NUMBER}(?P<speaker>[QAＱＡ]|(?:M[rs]\.|Mrs\.|The|Senator) [A-Z]{{3,}})\d*[.．]",
        signs=".．",
    ),
    NAME_ALONE,
    Layout(rf"{_NAME} [-–—] ", signs="-–—"),
    Layout(
        rf"(?P<speaker>{_DASH}|{PADDED}|[^\W\d_ぁ-ゖ]{{1,8}}\d?(?:さん)?"
        r"|\w{1,12}+（[^）\n]{1,20}(?:君|氏|さん|議員)）)"
        # Text that was split into words has more spaces than one.
        rf"(?:{_AFTER_DASH}|(?:　++|[）＞；])(?=\S)|(?<={KANJI}|[ァ-ーん]) (?=[^ \n]++ *$))",
        signs="　）＞；。",
        starts_within=EARLY,
    ),
    # 山田「…」. In a story, a particle comes before the bracket, or more text after it.
    Layout(
        r"(?P<speaker>[^\W\d_]\w{0,7}+)(?<![はがもとにをでての])(?=「[^」]*+」。?[ 　]*$)",
        signs="「",
        starts_within=EARLY,
    ),
)
