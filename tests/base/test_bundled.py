import pytest

from assocviewer.base.bundled import resource, sample_path, samples
from assocviewer.base.messages import InputError


def test_a_sample_is_found_by_its_name_in_any_letter_case():
    for sample in samples():
        assert sample.path.exists()
        assert sample_path(sample.name) == sample_path(sample.name.upper()) == sample.path


@pytest.mark.parametrize("name", ["harbor", "", "../corpora/minato"])
def test_an_unknown_name_is_answered_with_the_known_ones(name):
    with pytest.raises(InputError, match="minato, harbour, office, helpdesk"):
        sample_path(name)


def test_every_sample_says_who_wrote_it_and_that_it_makes_a_point():
    for sample in samples():
        assert "Model-written" in str(sample.description)
        assert "built to show" in str(sample.description)


def test_files_are_found_from_any_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert resource("__init__.py").is_file()
    assert sample_path("office").is_file()
