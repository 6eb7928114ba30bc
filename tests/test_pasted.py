import pytest

from assocviewer.errors import InputError
from assocviewer.folders import data_folder
from assocviewer.pasted import keep_pasted


def test_a_folder_that_cannot_be_made_is_a_clear_error():
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "pasted").write_text("in the way")
    with pytest.raises(InputError, match="Cannot write"):
        keep_pasted("some text")
