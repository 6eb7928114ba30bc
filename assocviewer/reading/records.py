"""JSON Lines: one object to a line, and one document to an object."""

import json

from assocviewer.reading.content import Content, RawFile
from assocviewer.reading.decoding import decode, with_line_feeds
from assocviewer.text.documents import Document


def read_records(file: RawFile) -> Content:
    text, encoding = decode(file.data, file.options.encoding)
    fields = file.options.text_columns or ("text",)
    documents = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            record = json.loads(line)
            body = with_line_feeds("\n".join(record.pop(field) for field in fields))
            metadata = {key: str(value) for key, value in record.items()} | file.metadata
            documents.append(Document(f"{file.name}:{number}", body, metadata))
    return Content("JSON Lines", encoding, documents, is_table=True)
