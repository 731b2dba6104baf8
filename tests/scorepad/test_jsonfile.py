import pytest

from scorepad import jsonfile
from scorepad.errors import Refusal


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_files_as_editors_save_them(encoding):
    assert jsonfile.parse('{"name":\r\n"Zoë"}\r\n'.encode(encoding)) == {"name": "Zoë"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('["Анна"]'.encode("cp1251"), "Byte 3 is not UTF-8 text. Save the file as UTF-8."),
        ('["Jiří"]'.encode("cp1250"), "Byte 5 is not UTF-8 text. Save the file as UTF-8."),
        ('["Zoë", "'.encode() + b'\xe9"]', "Save the file as UTF-8."),
        (b'{"egg": 1, "egg": 2}', 'The key "egg" stands twice in one object.'),
        ("{“game”: 1}".encode(), "use straight quotes"),
        (b"[" * 21 + b"]" * 21, "nested more than 20 levels"),
    ],
)
def test_what_could_be_misread_is_refused(data, cause):
    with pytest.raises(Refusal) as caught:
        jsonfile.parse(data)
    assert cause in str(caught.value)


def test_the_limits_themselves_are_allowed():
    assert jsonfile.parse(b"[" * 20 + b"]" * 20)
    assert jsonfile.parse(b"1".ljust(256 * 1024)) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": [1, ]}', "take out the comma before the closing bracket."),
        ('{"a": 1,\n}', "take out the comma before the closing bracket."),
        ("// Friday\n{}", "line 1, column 1: JSON has no comments."),
        ("```json\n{}\n```", "take out the ``` lines around it."),
        ('{"a', "line 1, column 2: Unterminated string."),
    ],
)
def test_a_slip_in_typed_json_is_named(text, cause):
    with pytest.raises(Refusal) as caught:
        jsonfile.parse(text.encode())
    assert str(caught.value).endswith(cause)
