import random

import pytest

from assocviewer.base.messages import InputError
from assocviewer.reading import FileOptions
from tests.reading.support import load, refusal, texts, write

JAPANESE = "朝の市場で魚を買った。\n店の人は、今日は海が静かだったと言った。\n猫が後をついてきた。"
ENGLISH = "The café didn’t open until noon.\n“We’ll wait,” she said."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_ends_make_no_difference(tmp_path, line_end):
    assert texts(write(tmp_path / "a.txt", JAPANESE.replace("\n", line_end))) == [JAPANESE]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(JAPANESE, name) for name in ("utf-8", "utf-8-sig", "cp932", "euc-jp", "iso2022-jp")],
        *[(JAPANESE, name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")],
        *[(ENGLISH, name) for name in ("utf-8", "cp1252", "utf-16", "utf-16-le")],
        (JAPANESE + "①㈱髙", "cp932"),
    ],
)
def test_encodings_make_no_difference(tmp_path, text, encoding, line_end):
    assert texts(write(tmp_path / "a.txt", text.replace("\n", line_end), encoding)) == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "utf-16"])
@pytest.mark.parametrize(
    "text", ["猫が\0犬を見た", "猫が\0犬を見た。\x01猫は\x7f逃げた。", "a\0b cat"]
)
def test_control_characters_do_not_hide_the_text(tmp_path, text, encoding):
    assert texts(write(tmp_path / "a.txt", text, encoding)) == [text]


@pytest.mark.parametrize(
    "text", ["フ\u309aロク\u3099ラムとﾌﾟﾛｸﾞﾗﾑとＡＩの話。", "猫が😢泣いた𠮷野家"]
)
def test_text_stays_as_written(tmp_path, text):
    assert texts(write(tmp_path / "a.txt", text)) == [text]


def test_the_encoding_is_reported_and_can_be_overridden(tmp_path):
    path = write(tmp_path / "a.txt", JAPANESE, "euc-jp")
    assert load(path)[1].read[0].encoding == "euc_jis_2004"
    assert texts(write(path, "ﾌﾟﾛｸﾞﾗﾑ", "euc-jp"), encoding="EUC-JP") == ["ﾌﾟﾛｸﾞﾗﾑ"]
    assert texts(write(path, "①髙", "cp932"), encoding="Shift_JIS") == ["①髙"]
    assert "not in the encoding utf-8" in refusal(path, encoding="utf-8")


@pytest.mark.parametrize("name", ["klingon", "rot13", "base64", ""])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match="no encoding called"):
        FileOptions(encoding=name)


@pytest.mark.parametrize("size", [300, 5_000, 100_000])
def test_random_bytes_are_not_text(tmp_path, size):
    for seed in range(20):
        assert "damaged" in refusal(write(tmp_path / "a.txt", random.Random(seed).randbytes(size)))


@pytest.mark.parametrize("cut", [1, 2])
def test_a_file_cut_in_mid_character_is_not_misread(tmp_path, cut):
    assert "damaged" in refusal(write(tmp_path / "a.txt", (JAPANESE * 5).encode()[:-cut]))


@pytest.mark.parametrize(
    ("extra", "written", "called"),
    [("①の案", "euc_jis_2004", "euc-jp"), ("ｱﾝｹｰﾄ", "iso2022_jp_ext", "iso-2022-jp")],
)
def test_one_unusual_character_does_not_garble_a_file(tmp_path, extra, written, called):
    path = write(tmp_path / "a.txt", JAPANESE + extra, written)
    assert texts(path) == texts(path, encoding=called) == [JAPANESE + extra]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("他们昨天在港口看了很多船，然后一起回家吃饭。", "gbk"),
        ("他們昨天在港口看了很多船，然後一起回家吃飯。", "big5"),
        ("우리는 어제 항구에서 많은 배를 보았습니다.", "cp949"),
        ("Вчера мы видели в порту много лодок и чаек.", "cp1251"),
    ],
)
def test_another_countrys_encoding_is_refused_until_it_is_named(tmp_path, text, encoding):
    path = write(tmp_path / "a.txt", text * 3, encoding)
    assert "name its encoding" in refusal(path)
    assert texts(path, encoding=encoding) == [text * 3]


def test_a_stray_byte_is_replaced_and_counted(tmp_path):
    path = write(tmp_path / "a.txt", (ENGLISH * 9).encode() + b"\xe9")
    (document,), report = load(path, encoding="utf-8")
    assert document.text == ENGLISH * 9 + "\ufffd"
    assert "replaced by \ufffd (1)" in str(report.notices())


@pytest.mark.parametrize("stray", [b"\xe9", b"\x92", b"\xa0"])
@pytest.mark.parametrize("text", ["It didn’t rain. ", "A café by the sea. ", "A fee of £5. "])
def test_a_stray_byte_never_garbles_a_file(tmp_path, text, stray):
    body = ("We walked on along the shore. " * 40 + text).encode()
    for data in (body + stray + b"t", b"a" + stray + body):
        assert "name its encoding" in refusal(write(tmp_path / "a.txt", data))
        assert text.strip() in texts(tmp_path / "a.txt", encoding="utf-8")[0]


def test_a_guess_that_no_kana_bear_out_is_shown_until_it_is_confirmed(tmp_path):
    path = write(tmp_path / "a.txt", ENGLISH, "cp1252")
    assert "is a guess" in str(load(path)[1].notices())
    assert "“The café didn’t" in str(load(path)[1].notices())
    assert not load(path, encoding="cp1252")[1].notices()
    assert not load(write(path, JAPANESE, "cp932"))[1].notices()


@pytest.mark.parametrize("text", ["£5 £6 £7", "a × b ÷ c ± d", "§1 §2 ¶3", "ｷﾀ━(ﾟ∀ﾟ)━!"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    assert texts(write(tmp_path / "a.txt", text)) == [text]


def test_a_long_file_in_iso_2022_jp_is_not_taken_for_ascii(tmp_path):
    text = "\n".join([JAPANESE] * 60)
    assert texts(write(tmp_path / "a.txt", text, "iso2022-jp")) == [text]
