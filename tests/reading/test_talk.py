"""Transcripts, minutes, chats and subtitles, as their programs and typists save them."""

import json
import textwrap
from xml.sax.saxutils import escape

import pytest

import assocviewer
from assocviewer.reading.dates import iso_dates
from assocviewer.reading.options import STEPS
from assocviewer.reading.report import Cause
from tests.reading.support import docx, load, pdf, placed_pdf, refusal, said, texts, write, zipped

ENGLISH = [
    ("Ann Lee", "When did you start fishing?"),
    ("Bo Kim", "At twelve. My rule was this: never go out alone."),
    ("Ann Lee", "Was it hard?"),
    ("Bo Kim", "The boats left at 4:30 every day."),
]
JAPANESE = [
    ("山田", "漁を始めたのはいつですか。"),
    ("佐藤", "十二歳の時です。"),
    ("山田", "大変でしたか。"),
    ("佐藤", "船は毎朝四時に出ました。"),
]
LAYOUTS = {
    "plain": "{who}: {text}",
    "full width": "{who}：{text}",
    "spaced": "{who} : {text}\n",
    "label above": "{who}:\n{text}\n",
    "time first": "[00:0{n}:05] {who}: {text}",
    "bare time first": "00:0{n}:05 {who}: {text}",
    "time above": "00:0{n}:05\n{who}: {text}\n",
    "time after": "{who} (0{n}:05): {text}",
    "time after colon": "{who}: [00:0{n}:05] {text}",
    "rev": "{who} (00:0{n}):\n{text}\n",
    "otter": "{who}  {n}:05\n{text}\n",
    "word": "00:0{n}:05 {who}\n{text}",
    "zoom captions": "[{who}] 10:0{n}:05\n{text}\n",
    "zoom chat": "10:0{n}:05 From {who} to Everyone:\n\t{text}",
    "old zoom chat": "10:0{n}:05\t From  {who} : {text}",
    "tabbed zoom chat": "10:0{n}:05\t{who}:\t{text}",
    "old teams": "0:0:{n}.0 --> 0:0:{n}.900\n{who}\n{text}",
    "slack copied": "{who}\n  10:0{n} AM\n{text}",
    "whatsapp android": "13/04/2026, 10:0{n} - {who}: {text}",
    "whatsapp iphone": "[4/13/26, 1:0{n}:05\u202fPM] {who}: {text}",
    "whatsapp japanese": "[2026/04/13 10:0{n}:05] {who}: {text}",
    "brackets": "【{who}】{text}",
    "round brackets": "（{who}）\n{text}",
    "no-break spaces": "13/04/2026,\xa010:0{n}\xa0–\xa0{who}: {text}",
    "bold": "[00:0{n}:05] **{who}:** {text}",
    "full-width time": "［００：０{n}：０５］{who}：{text}",
    "numbered lines": "00{n} {who}: {text}",
    "dash": "{who} - {text}",
    "hansard": "{who} (Leeds North) (Ind): {text}",
    "f4": "{who}: {text} #00:0{n}:05-3#",
    "log": "2026-04-13T10:0{n}:00Z {who}: {text}",
    "discord copied": "{who} — 04/13/2026 10:0{n} AM\n{text}",
    "discord saved": "[13/04/2026 10:0{n}] {who}\n{text}\n",
    "telegram copied": "{who}, [13.04.2026 10:0{n}]\n{text}\n",
    "chatwork": "2026年4月13日 10:0{n} {who}\n{text}\n",
    "message board": "{n} ：{who}：2026/04/13(月) 10:0{n}:05.12 ID:aB3\n{text}\n",
    "name above": "{who}\n{text}\n",
    "time in brackets": "{who}（00:0{n}:05）\n{text}",
    "listed": "{n}. {who}: {text} 00:0{n}:05",
    "listed with tabs": "{n}\t{who}:\t{text}",
    "line for computers": "10:0{n}:05 {who} {text}",
    "frames": "00;00;0{n};12 - 00;00;0{n};29\n{who}\n{text}\n",
    "teams chat": "[4/13 10:0{n} AM] {who}\n{text}\nlike 1",
    "teams chat of yesterday": "[Yesterday 10:0{n} AM] {who}\n{text}",
    "slack with a status": "{who}\n:fish:  10:0{n} AM\n{text} (edited)\n2 replies",
    "zoom chat in japanese": "10:0{n}:05 {who} から 全員:\n\t{text}",
    "zoom reply": '10:0{n}:05 From {who} to Everyone:\n\tReplying to "Nets"\n\t\n\t{text}',
    "whatsapp caption": "13/04/2026, 10:0{n} - {who}: a.jpg (file attached)\n{text}",
    "whatsapp edited": "13/04/2026, 10:0{n} - {who}: {text} <This message was edited>",
    "message board copied": "{n} {who} 2026/04/13(月) 10:0{n}:05.12 ID:aB3\n{text}\n",
    "notes": "{who}: 〈笑い〉{text} ((a door opens)) {{pause}}",
    "named month": "{who} Apr 13, 2026, 10:0{n} AM\n{text}\n",
    "named month first": "[April 13, 2026 at 10:0{n} AM] {who}: {text}",
    "weekday": "Monday, April 13, 2026 10:0{n} AM\n{who}\n{text}\n",
    "imessage as a page": "Apr 13, 2026 9:0{n}:05 AM (Read by you after 1 hour) {who}\n{text}",
    "slack in japanese": "{who}\n  10:0{n}\n{text}\n2 件の返信\n最終返信: 3日前",
    "messenger": "{who}\n{text}\nApr 13, 2026 10:0{n}:00 am\n",
    "whatsapp copied": "[10:0{n}, 13/04/2026] {who}: {text}",
    "whatsapp with dots": "13/04/2026 10.0{n} - {who}: {text}",
    "slack saved": "[2026-04-13 10:0{n}:00] <{who}> {text}",
    "discord exporter": "[13-Apr-26 10:0{n} AM] {who}\n{text}\n\n{{Reactions}}\nfish (2)\n",
    "imazing": "-" * 52 + "\nBo\n2026-04-13 10:0{n}:05 from {who} (+15550100) - Read\n\n{text}\n",
    "teams copied": "AL\n\n{who}\n0 minutes 3 seconds0:03\n{who} 0 minutes 3 seconds\n{text}",
    "faster-whisper": "[{n}.00s -> {n}.90s] {who}: {text}",
    "childes": "*{who}:\t{text}\n%mor:\tpro|you v|go",
    "tabs": "{who}\t{text}",
    "tabs and times": "00:0{n}:05\t{who}\t{text}",
}


def typed(layout, talk):
    return "\n".join(layout.format(who=who, text=text, n=n) for n, (who, text) in enumerate(talk))


def turns(path, **choices):
    documents, report = load(path, **choices)
    assert report.notices() == []
    return [(d.metadata.get("speaker"), said(d)) for d in documents]


@pytest.mark.parametrize("talk", [ENGLISH, JAPANESE], ids=["en", "ja"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_turn_is_a_document_and_its_speaker_a_field(tmp_path, layout, talk):
    content = typed(LAYOUTS[layout], talk).replace("\n", "\r\n")
    assert turns(write(tmp_path / "a.txt", content)) == talk


@pytest.mark.parametrize("talk", [ENGLISH, JAPANESE], ids=["en", "ja"])
@pytest.mark.parametrize("layout", ["whatsapp android", "whatsapp iphone", "zoom chat", "imazing"])
def test_an_export_of_one_message_is_a_turn(tmp_path, layout, talk):
    assert turns(write(tmp_path / "a.txt", typed(LAYOUTS[layout], talk[:1]))) == talk[:1]


@pytest.mark.parametrize(
    ("layout", "names", "talk"),
    [
        ("[00:0{n}:05] {who} {text}", ("Speaker 1", "Speaker 2"), ENGLISH),
        ("{who}\n{text}", ("Speaker 1", "Speaker 2"), ENGLISH),
        ("[10:0{n}] <{who}> {text}", ("ann", "bo_k"), ENGLISH),
        ("    {who}. {text}", ("Ms. LEE", "The CHAIRMAN"), ENGLISH),
        ("{n}    {who}.   {text}", ("Q", "A"), ENGLISH),
        ("{who}）{text}", ("山田", "佐藤"), JAPANESE),
        ("{who}＞{text}", ("山田", "佐藤"), JAPANESE),
        ("{who}　{text}", ("――", "佐藤"), JAPANESE),
        ("{who} {text}", ("―", "佐藤"), JAPANESE),
        ("{who}：{text}", ("＊", "Ａ"), JAPANESE),
        ("{who}；{text}", ("山田", "佐藤"), JAPANESE),
        ("■{who}　{text}", ("港座長", "事務局"), JAPANESE),
        ("・{who}：{text}", ("浜委員", "事務局"), JAPANESE),
        ("00{n}　港一郎\n発言URLを表示\n○{who}　{text}", ("港委員", "岬国務大臣"), JAPANESE),
        ("P.{n} ◆質問　{who}\n◆{who}　{text}", ("１番（港一郎君）", "市長（浜花子君）"), JAPANESE),
        ("{n}　○{who}　{text}\n－ {n} －", ("港委員", "事務局"), JAPANESE),
        ("{n}　○{who}　{text}", ("港委員", "事務局"), JAPANESE),
        ("○　{who}\n　{text}", ("港委員", "事務局"), JAPANESE),
        ("○{who}　{text}", ("３番　港一郎君", "浜　花子委員"), JAPANESE),
        ("{who}　{text}", ("３番（港一郎君）", "市長（浜花子君）"), JAPANESE),
        ("{who}：{text}", ("⼭⽥", "⻑⾕川"), JAPANESE),
        ("00{n}　港一郎\n○{who}　{text}", ("港委員", "岬国務大臣"), JAPANESE),
        (
            "{who}：{text}",
            ("港", "浜"),
            [("", t) for t in ("釣れたの", "鯵", "よかった", "だよね")],
        ),
    ],
)
def test_layouts_that_go_with_certain_names(tmp_path, layout, names, talk):
    talk = [(names[n % 2], text) for n, (_, text) in enumerate(talk)]
    assert turns(write(tmp_path / "a.txt", typed(layout, talk))) == talk


@pytest.mark.parametrize("per_line", [2, 3, 8])
@pytest.mark.parametrize(
    ("layout", "talk"),
    [
        ("{who}: {text} ", ENGLISH),
        ("[00:0{n}:05] {who}: {text} ", ENGLISH),
        ("{who} (0{n}:05): {text} ", ENGLISH),
        ("{who}: {text} ", [("QA"[n % 2], text) for n, (_, text) in enumerate(ENGLISH)]),
        ("{who}：{text}", JAPANESE),
        ("【{who}】{text}", JAPANESE),
        ("○{who}　{text}", [(f"{who}委員", text) for who, text in JAPANESE]),
        ("{who}{text}", [(who, f"「{text}」") for who, text in JAPANESE]),
    ],
)
def test_several_turns_on_one_line(tmp_path, layout, talk, per_line):
    lines = typed(layout, talk * 2).split("\n")
    content = "\n".join("".join(lines[n : n + per_line]) for n in range(0, 8, per_line))
    assert turns(write(tmp_path / "a.txt", content)) == talk * 2


@pytest.mark.parametrize("width", [44, 50, 61])
def test_turns_that_run_on_under_a_title_and_are_wrapped(tmp_path, width):
    content = "Interview 3. " + typed(LAYOUTS["plain"], ENGLISH * 6).replace("\n", " ")
    assert turns(write(tmp_path / "a.txt", textwrap.fill(content, width))) == ENGLISH * 6


@pytest.mark.parametrize(
    "talk", [JAPANESE, [(("Interviewer", "P1")[n % 2], t) for n, (_, t) in enumerate(ENGLISH)]]
)
def test_turns_on_one_line_with_no_stop_between_them(tmp_path, talk):
    talk = [(who, text[:-1]) for who, text in talk]
    content = typed("{who}: {text}", talk).replace("\n", " ")
    assert turns(write(tmp_path / "a.txt", content)) == talk


def test_text_that_is_named_as_subtitles_is_refused_for_that(tmp_path):
    assert "no subtitles' times" in refusal(write(tmp_path / "a.srt", "We set out at dawn."))


def test_a_name_or_a_heading_within_speech_opens_no_turn(tmp_path):
    talk = [*ENGLISH, *[("Ann Lee", "I told Bo Kim: wait. Cost: a day. Did you?"), ENGLISH[1]] * 2]
    assert turns(write(tmp_path / "a.txt", typed(LAYOUTS["plain"], talk))) == talk


def test_a_listeners_murmur_is_not_the_speakers(tmp_path):
    content = typed("{who}：{text}（山田：はい、はい）", JAPANESE)
    assert turns(write(tmp_path / "a.txt", content)) == JAPANESE


def test_a_name_in_another_letter_case_is_the_same_speaker(tmp_path):
    content = f"{typed(LAYOUTS['plain'], ENGLISH)}\nANN LEE: Thank you."
    assert turns(write(tmp_path / "a.txt", content)) == [*ENGLISH, ("Ann Lee", "Thank you.")]


def test_an_interviews_initials_may_be_in_lower_case(tmp_path):
    talk = [("i", "Why did you move?"), ("r", "For the sea."), ("i", "When?"), ("r", "In May.")]
    assert turns(write(tmp_path / "a.txt", "\n".join(map(": ".join, talk)))) == talk


def test_an_imessage_export(tmp_path):
    export = """Apr 13, 2026  9:10:05 AM (Read by them after 1 minute, 4 seconds)
Me
Any luck?
Tapbacks:
Loved by +15550100
    Apr 13, 2026  9:12:00 AM
    +15550100
    Two cod

Apr 13, 2026  9:11:00 AM You named the conversation Boats

Apr 13, 2026  9:12:00 AM
+15550100
Two cod
This message responded to an earlier message.

Apr 14, 2026 10:00:00 AM
Me
/Users/ann/Library/Messages/Attachments/0a/IMG 1.heic
Look at mine
"""
    path = write(tmp_path / "a.txt", export)
    assert turns(path) == [("Me", "Any luck?"), ("+15550100", "Two cod"), ("Me", "Look at mine")]
    assert [d.metadata["date"][5:] for d in load(path)[0]] == ["04-13", "04-13", "04-14"]


def test_talk_in_rows_and_sections_leaves_them_whole(tmp_path):
    talk, speech = typed("{who}: {text}", ENGLISH), " ".join(text for _, text in ENGLISH)
    table = write(tmp_path / "a.csv", f'id,transcript\n1,"{talk}"\n2,"{talk}"')
    headed = write(tmp_path / "a.txt", f"<h1>A</h1>\n{talk}\n<h1>B</h1>\n{talk}")
    assert turns(table) == turns(headed) == [(None, speech)] * 2


@pytest.mark.parametrize(
    "rows",
    [["【料金】高いです。", "【便数】少ないです。"], ["RT @ann: are you in?", "RT @bo: I am."]],
)
def test_rows_that_open_with_a_topic_or_a_handle_have_no_speaker(tmp_path, rows):
    path = write(tmp_path / "a.csv", "\n".join(["text", *rows * 3]))
    assert [who for who, _ in turns(path)] == [None] * 6


def test_nvivos_headings_over_coded_passages_are_not_words(tmp_path):
    export = "<Files\\\\Ann> - § 4 references coded  [4.80% Coverage]\n\n"
    export += typed("Reference {n} - 1.20% Coverage\n\n{text}\n", ENGLISH)
    assert turns(write(tmp_path / "a.txt", export)) == [(None, " ".join(t for _, t in ENGLISH))]


def test_discords_own_messages_are_not_speech(tmp_path):
    messages = [{"type": "Default", "content": t, "author": {"name": w}} for w, t in ENGLISH]
    messages.append({**messages[0], "type": "ChannelPinnedMessage", "content": "Pinned it."})
    path = write(tmp_path / "a.json", json.dumps({"messages": messages}))
    assert turns(path) == [*ENGLISH, ("Ann Lee", "")]


def test_speech_in_corner_brackets(tmp_path):
    talk = [(who, f"「{text[:-1]}」") for who, text in JAPANESE]
    assert turns(write(tmp_path / "a.txt", typed("{who}{text} ", talk))) == talk


@pytest.mark.parametrize(
    ("labels", "names"),
    [(["会　長　", "事務局　"] * 2, ["会長", "事務局"]), (["Q1", "A1", "Q2", "A2"], ["Q", "A"])],
)
def test_padding_and_turns_numbers_are_no_part_of_a_name(tmp_path, labels, names):
    speeches = [text for _, text in JAPANESE]
    content = typed("{who}　{text}", zip(labels, speeches, strict=True))
    assert turns(write(tmp_path / "a.txt", content)) == list(zip(names * 2, speeches, strict=True))


def test_a_name_that_is_first_given_in_full(tmp_path):
    content = typed("{who}：{text}", JAPANESE).replace("佐藤", "佐藤 一郎さん（以下、佐藤）", 1)
    assert turns(write(tmp_path / "a.txt", content)) == JAPANESE


def test_a_dash_that_opens_a_line_of_speech_is_nobody(tmp_path):
    content = typed("{who}: {text}\n— so they say.", ENGLISH)
    assert [who for who, _ in turns(write(tmp_path / "a.txt", content))] == [
        "Ann Lee",
        "Bo Kim",
    ] * 2


def test_a_short_answer_under_a_name_is_no_name(tmp_path):
    talk = [*JAPANESE, *[("山田", "港は。"), ("佐藤", "はい")] * 2, ("山田", "焼津")]
    assert turns(write(tmp_path / "a.txt", typed("{who}\n{text}", talk))) == talk


def test_a_turn_that_trails_off_at_a_pdfs_margin_is_not_joined_to_the_next(tmp_path):
    talk = [*ENGLISH, ("Ann Lee", "And so you went out with them, I suppose, and"), ENGLISH[1]]
    assert turns(write(tmp_path / "a.pdf", CONTAINERS["a.pdf"](talk))) == talk


def paragraph(*runs):
    return "<w:p>" + "".join(r if r[0] == "<" else f"<w:t>{r}</w:t>" for r in runs) + "</w:p>"


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in cells) + "</w:tr>"


CONTAINERS = {
    "teams.docx": lambda t: docx("".join(paragraph(f"{w}   0:03", "<w:br/>", s) for w, s in t)),
    "tabs.docx": lambda t: docx("".join(paragraph(w, "<w:tab/>", s) for w, s in t)),
    "table.docx": lambda t: docx("".join(row(w, s) for w, s in [("Speaker", "Text"), *t])),
    "timed.docx": lambda t: docx("".join(row("00:01:02", w, s) for w, s in t)),
    "nvivo.docx": lambda t: docx(
        row("No.", "Timespan", "Content", "Speaker")
        + "".join(row(str(n), f"0:0{n}.0 - 0:0{n}.9", s, w) for n, (w, s) in enumerate(t))
    ),
    "vtt.docx": lambda t: docx(
        "".join(paragraph(f"{escape(line)} ") for line in CONTAINERS["vtt.txt"](t).split("\n"))
    ),
    "column.csv": lambda t: typed('"{who}: {text}"', t),
    "whisperx.json": lambda t: json.dumps(
        {
            "segments": [{"text": s, "speaker": w} for w, s in t],
            "word_segments": [{"word": s} for _, s in t],
        }
    ),
    "titled srt.txt": lambda t: f"Interview 3\n\n{CONTAINERS['a.srt'](t)}",
    "sbv.txt": lambda t: CONTAINERS["meet.sbv"](t),
    "seconds.srt": lambda t: typed("{n}\n00:00:0{n} --> 00:00:09\n{who}: {text}\n", t),
    "translated.srt": lambda t: typed(
        "{n}\n00: 00: 0{n}:000 -> 00: 00: 09:000\n{who}: {text}\n", t
    ),
    "one cue.vtt": lambda t: (
        "WEBVTT\n\n00:01.000 --> 00:09.000\n" + " ".join(f"<v {w}>{s}</v>" for w, s in t)
    ),
    "a.md": lambda t: typed("**{who}:** {text}\n", t),
    "lines.md": lambda t: typed("**{who}:** {text}", t),
    "a.html": lambda t: typed("<p><b>{who}</b>: {text}</p>", t),
    "a.pdf": lambda t: pdf([typed("{who}: {text}", t).split("\n")]),
    "a.csv": lambda t: "話者,発言\n" + typed("{who},{text}", t),
    "zoom.vtt": lambda t: (
        "WEBVTT\n\n" + typed("{n}\n00:00:0{n}.000 --> 00:00:0{n}.900\n{who}: {text}\n", t)
    ),
    "teams.vtt": lambda t: (
        "WEBVTT\n\nNOTE recorded on Monday\n\n"
        + typed("a1-b2/{n}-0\n00:0{n}.000 --> 00:0{n}.900\n<v {who}>{text}</v>\n\nNOTE a b\n", t)
    ),
    "named cues.vtt": lambda t: (
        "WEBVTT\n\n" + typed("next cue\n00:0{n}.000 --> 00:0{n}.900\n&lrm;（{who}）{text}\n", t)
    ),
    "webex.vtt": lambda t: (
        "WEBVTT\n\n" + typed('{n} "{who}" (123)\n00:0{n}.000 --> 00:0{n}.900\n{text}\n', t)
    ),
    "vtt.txt": lambda t: "WEBVTT\n\n" + typed("00:0{n}.000 --> 00:0{n}.900\n{who}: {text}\n", t),
    "a.srt": lambda t: typed("{n}\n00:00:0{n},000 --> 00:00:0{n},900\n（{who}）{text}\n", t),
    "meet.sbv": lambda t: typed("0:00:0{n}.000,0:00:0{n}.900\n{who}: {text}\n", t),
    "a.ass": lambda t: (
        "[Script Info]\n[V4+ Styles]\n[Events]\n"
        + typed("Dialogue: 0,0:00:0{n}.00,0:00:0{n}.90,Default,{who},0,0,0,,{{\\i1}}{text}", t)
    ),
}


@pytest.mark.parametrize("talk", [ENGLISH, JAPANESE], ids=["en", "ja"])
@pytest.mark.parametrize("name", CONTAINERS)
def test_talk_is_found_in_any_kind_of_file(tmp_path, name, talk):
    assert turns(write(tmp_path / name, CONTAINERS[name](talk)).parent) == talk


def test_minutes_laid_out_as_a_table_in_a_pdf(tmp_path):
    cells = [
        (text, 50 + 90 * x, 700 - 20 * y, 12)
        for y, turn in enumerate(JAPANESE)
        for x, text in enumerate(turn)
    ]
    assert turns(write(tmp_path / "a.pdf", placed_pdf([cells]))) == JAPANESE


def test_a_heading_gives_the_date_and_wrapped_speech_is_joined(tmp_path):
    long = (
        "We mended the nets in the shed by the harbour wall and waited for the wind to drop. " * 3
    )
    talk = [*ENGLISH, ("Bo Kim", long.strip()), ("Visitor", "May I ask one thing?")]
    body = "\n\n".join(textwrap.fill(f"{who}: {text}", 60) for who, text in talk)
    path = write(
        tmp_path / "a.txt",
        f"Interview 3\nParticipant ID: P07\nInterviewer: Ann Lee\nDate: April 13, 2026\n\n{body}",
    )
    assert turns(path) == talk
    documents, _ = load(path)
    assert documents[4].text == f"Bo Kim: {long.strip()}"
    assert documents[0].text.startswith("Interview 3\n")
    assert {document.metadata["date"] for document in documents} == {"2026-04-13"}


def test_a_services_own_lines_are_not_speech(tmp_path):
    talk = typed(LAYOUTS["otter"], ENGLISH)
    export = f"Harbour\nAnn Lee started transcription\n{talk}\nTranscribed by https://otter.ai"
    assert turns(write(tmp_path / "a.txt", export)) == ENGLISH


def test_an_introduction_is_counted_as_a_document_of_its_own(tmp_path):
    opening = (
        "The two met in the net shed on a wet morning in the spring of that year. " * 5
    ).strip()
    talk = [(f"Speaker {n % 2 + 1}", text) for n, (_, text) in enumerate(ENGLISH)]
    path = write(
        tmp_path / "a.txt", f"{textwrap.fill(opening, 60)}\n\n{typed(LAYOUTS['plain'], talk)}"
    )
    assert turns(path) == [(None, opening), *talk]


def test_participants_who_speak_once_each(tmp_path):
    talk = [(f"P{n}", text) for n, (_, text) in enumerate(ENGLISH)]
    assert turns(write(tmp_path / "a.txt", typed(LAYOUTS["plain"], talk))) == talk


def test_a_word_that_recurs_beside_times_is_no_speaker(tmp_path):
    talk = [
        ("", text)
        for text in ["we set out", "Yes", "it was dark", "Yes", "so cold", "we came home"]
    ]
    (document,), _ = load(write(tmp_path / "a.txt", typed("0:0{n}\n{text}", talk)))
    assert said(document).count("Yes") == 2


def test_minutes(tmp_path):
    minutes = """令和八年四月十三日（月曜日）
○出席議員（１名）
　３番　浜花子君
　　　午前十時開議
○議長（港一郎君）　これより会議を開きます。
　　　　〔浜花子君登壇〕
◆３番（浜花子議員）　漁港の改修について伺います。
　予算は足りるのでしょうか。（拍手）
○岬国務大臣　足りると考えます。
　　　　〔「異議なし」と呼ぶ者あり〕
○議長（港一郎君）
　本日はこれで散会します。
　　　午後三時五分散会"""
    path = write(tmp_path / "a.txt", minutes, "cp932")
    assert turns(path) == [
        ("議長（港一郎君）", "これより会議を開きます。"),
        ("３番（浜花子議員）", "漁港の改修について伺います。 予算は足りるのでしょうか。"),
        ("岬国務大臣", "足りると考えます。"),
        ("議長（港一郎君）", "本日はこれで散会します。"),
    ]
    assert load(path)[0][2].metadata["date"] == "2026-04-13"


@pytest.mark.parametrize(
    "export",
    [
        "[LINE] 浜とのトーク履歴\n保存日時：2026/04/20 9:00\n\n2026/04/13(月)\n9:10\t港\t釣れた\n"
        "9:11\t浜\t[スタンプ]\n9:12\t\t岬が参加しました。\n\n"
        "2026/04/14(火)\n9:13\t港\t☎ 通話時間 1:02\n"
        "9:14\t浜\t見せて",
        "[LINE] 浜とのトーク履歴\n\nR8/04/13(月)\n9:10\t港\t釣れた(emoji)\n9:11\t浜\t不在着信\n\n"
        "R8/04/14(火)\n9:13\t港\t通話時間 1:02\n9:14\t浜\t見せて",
        "2026.04.13 月曜日\n09:10 港 釣れた\n09:11 浜 スタンプ\n2026.04.14 火曜日\n09:13 港 画像\n"
        "09:14 浜 見せて",
        "[LINE] Chat history with 浜\nSaved on: 04/20/2026, 09:00\n\nMon, 04/13/2026\n"
        "9:10 AM\t港\t釣れた\n9:11 AM\t浜\t[Sticker]\n\nTue, 04/14/2026\n9:13 AM\t港\t[Photo]\n"
        "9:14 AM\t浜\t見せて",
        "13/04/2026, 09:00 - Messages are end-to-end encrypted.\n13/04/2026, 09:10 - 港: 釣れた\n"
        "13/04/2026, 09:11 - 浜: <Media omitted>\n"
        "14/04/2026, 09:13 - 港: This message was deleted\n"
        "14/04/2026, 09:14 - 浜: 見せて\n14/04/2026, 09:15 - 港 left",
    ],
    ids=["line", "line by eras", "line for computers", "line in english", "whatsapp"],
)
def test_a_chats_own_messages_are_not_speech(tmp_path, export):
    path = write(tmp_path / "a.txt", export)
    assert turns(path) == [("港", "釣れた"), ("浜", ""), ("港", ""), ("浜", "見せて")]
    assert [d.metadata["date"][5:] for d in load(path)[0]] == ["04-13", "04-13", "04-14", "04-14"]


def test_a_slack_export(tmp_path):
    common = {"type": "message", "user": "U1", "ts": "1776074400.000200"}
    messages = [
        {**common, "subtype": "channel_join", "text": "<@U1> has joined the channel"},
        {
            **common,
            "text": "<@U2> nets &amp; ropes :fish: <https://example.org/a|the list>",
            "user_profile": {"real_name": "Ann Lee"},
            "blocks": [{"type": "rich_text"}],
        },
    ]
    channels = [{"creator": "U1", "is_archived": False, "purpose": {"value": "All about boats."}}]
    members = {"boats/2026-04-13.json": messages, "channels.json": channels}
    documents, _ = load(
        write(tmp_path / "a.zip", zipped({k: json.dumps(v) for k, v in members.items()}))
    )
    assert [said(d).strip("<|> ") for d in documents] == ["", "nets & ropes < |the list"]
    fields = assocviewer.load(tmp_path / "a.zip").fields
    assert (fields["speaker"].values, fields["date"].values) == (["Ann Lee"], ["2026-04-13"])


def test_a_sentence_runs_across_cues_but_not_across_voices_or_silence(tmp_path):
    cues = [
        (1, "<i>We lost the</i>\n<font color=red>nets</font>"),
        (2, "{\\an8}in the gale"),
        (3, "- Where\n- Off the cape (SIGHS)"),
        (4, "(door slams)"),
        (9, "[music] Much later"),
    ]
    film = "\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n" for n, text in cues)
    (document,), _ = load(write(tmp_path / "a.srt", film))
    assert document.text.split("\n")[:2] == ["We lost the nets in the gale", "Where"]
    assert document.text.endswith("\n[music] Much later")
    assert said(document) == "We lost the nets in the gale Where Off the cape Much later"


def test_what_subtitles_draw_or_spell_out_is_not_speech(tmp_path):
    cue = "Dialogue: 0,0:00:0{n}.00,0:00:0{n}.90,Default,,0,0,0,,{text}"
    lines = ["（港）時化(しけ)の日に→", "網を失った。", "{\\p1}m 0 0 l 9 9", "- 本当か。"]
    film = "[Script Info]\n[V4+ Styles]\n[Events]\n" + typed(cue, [("", line) for line in lines])
    assert turns(write(tmp_path / "a.ass", film)) == [
        ("港", "時化の日に網を失った。"),
        (None, "本当か。"),
    ]


def test_a_teams_heading_is_a_date_and_not_a_turn(tmp_path):
    path = write(
        tmp_path / "a.txt",
        f"Harbour\nApril 13, 2026, 9:00AM\n5m 2s\n{typed(LAYOUTS['otter'], ENGLISH)}",
    )
    assert turns(path) == ENGLISH
    assert load(path)[0][0].metadata["date"] == "2026-04-13"


def test_rolling_captions_say_each_line_once(tmp_path):
    lines, cues, before = ["so we set", "out at dawn", "no no", "and came home"], [], " "
    for n, line in enumerate(lines):
        timed = line.replace(" ", f"<00:00:0{n}.300><c> ") + "</c>"
        cues += [
            f"00:00:0{n}.000 --> 00:00:0{n}.990 align:start position:0%\n{before}\n{timed}",
            f"00:00:0{n}.990 --> 00:00:0{n + 1}.000 align:start position:0%\n{line}\n ",
        ]
        before = line
    captions = "\n\n".join(["WEBVTT\nKind: captions\nLanguage: en", *cues])
    assert texts(write(tmp_path / "a.vtt", captions)) == [" ".join(lines)]


@pytest.mark.parametrize(
    "layout",
    [
        "0:0{n}\n{text}",
        "0:0{n}\n{n} seconds\n{text}",
        "(00:0{n}) {text}",
        "[00:0{n}.000 --> 00:0{n}.900]  {text}",
        "[{n}.00s -> {n}.90s]  {text}",
    ],
)
def test_times_without_speakers_are_not_words(tmp_path, layout):
    (document,), _ = load(write(tmp_path / "a.txt", typed(layout, ENGLISH)))
    assert said(document) == " ".join(text for _, text in ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        "Note: keep it dry.\nThe box is light.\nExample: a shed.\nNote: lock it.\nExample: a bolt.",
        "Colour: red\nSize: large\nColour: blue\nSize: small",
        "【目的】港を調べる。\n【方法】歩いた。\n【目的】浜を調べる。\n【方法】泳いだ。",
        "○りんご　赤い果物です。\n○みかん　冬の果物です。\n○ぶどう　秋の果物です。",
        "10:00 Doors open\n10:30 First talk\n12:00 Lunch is served\nAll are welcome.",
        "He said: go home.\nShe said: no.\n" + "The wind rose all through the night.\n" * 60,
        "Note: keep it dry. Tip: oil it. Note: lock it. Tip: hide the key.",
        "Colour: red. Size: large. Colour: blue. Size: small.",
        "\n".join(
            f"Apr 1{n}, 2026 9:00:00 PM\nDay {n} at sea\nWe slept {n} hours." for n in range(4)
        ),
        "Service: I liked it. Food: we loved it. Price: too high for me.\n" * 3,
        "1日目：海に行きました。\n2日目：山に行きました。\n" * 2,
        "A file of captions starts with the word\nWEBVTT\nNext come its cues.",
        "第一章　港\n船が出た。\n第二章　浜\n網を干した。",
        "From: Ann\nTo: Bo\nSee you at six.\nFrom: Bo\nTo: Ann\nI will be there.",
        "Stew\nIngredients: cod.\nMethod: stir [gently].\nServes: two.\n" * 3,
        "汁\n【材料】鱈を用意します。\n【作り方】煮ます。\n【コツ】弱火です。\n" * 3,
        "Habitat: cold seas.\nDiet: small fish.\nHabitat: rivers.\nDiet: flies.",
        "（目的）\n港を管理する。\n（委員）\n五人とする。\n（会長）\n互選する。\n（事務局）\n市に置く。",
        "10:00 開会 挨拶\n10:15 講演 網\n11:00 休憩 お茶\n11:15 講演 船\n12:00 休憩 昼食",
        "Ferry FAQ\n" + "Q: May I bring a dog?\nA: Yes, you may.\n" * 2,
        "The Net\nACT I\n" + "ANN: Do you see it?\nBO: I do.\n" * 2,
        "NET_CAST: casts your net.\nNET_HAUL: hauls your net.\n" * 2,
        "父 は 網 を 見 ました 。\n母 は 船 を 見 ました 。\n" * 3,
        "Arguments\nGive it your net.\nResult\nYou get a fish.\n" * 3,
        "父は「網を見たか」と聞いた。\n母は「見ましたよ」\n" * 3,
        "映画「港の朝」を見ました。\n小説「浜の夜」を読みました。\n" * 3,
        "・会長　会を代表する。\n・副会長　会長を助ける。\n・事務局　記録を残す。",
        "(a) Boats shall be moored.\n(b) Nets shall be dried.\n(a) Fees are due.\n(b) Fines too.",
    ],
)
def test_prose_that_looks_a_little_like_talk_stays_whole(tmp_path, text):
    (document,), _ = load(write(tmp_path / "a.txt", text))
    assert (document.text, document.unsaid) == (text.strip(), ())


def test_labels_are_shown_but_not_counted_and_the_method_says_so(tmp_path):
    path = write(tmp_path / "a.txt", typed(LAYOUTS["time first"], JAPANESE) + "（笑）")
    analysis = assocviewer.load(path)
    assert {"00", "山田", "笑"}.isdisjoint(row.word for row in analysis.words())
    assert "山田" in "".join(hit.left for hit in analysis.concordance("漁"))
    report = analysis.texts.report
    assert [report.totals()[cause].count for cause in (Cause.LABEL, Cause.STAGE_NOTE)] == [4, 1]
    assert len(report.method()) == 2


def test_with_every_step_off_the_text_is_as_typed(tmp_path):
    text = typed(LAYOUTS["time first"], ENGLISH) + " [Applause] &amp; https://example.org (^o^)"
    (document,), report = load(write(tmp_path / "a.txt", text), without=tuple(STEPS))
    assert (document.text, document.unsaid, report.method()) == (text, (), [])


def test_dates():
    same = [
        "2026/4/13 9:00",
        "令和８年４月１３日",
        "R8.4.13",
        "13 April 2026",
        "Mon Apr 13 09:00:00 +0000 2026",
    ]
    assert iso_dates([*same, "soon", "2026-13-45"]) == dict.fromkeys(same, "2026-04-13")
    assert iso_dates(["01/04/26", "13/04/26"])["01/04/26"] == "2026-04-01"
    assert iso_dates(["01/04/26", "01/13/26"])["01/04/26"] == "2026-01-04"
    assert iso_dates(["01/04/26, 9:00"]) == {"01/04/26, 9:00": "01/04/26"}
