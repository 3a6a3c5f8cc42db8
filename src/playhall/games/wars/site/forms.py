"""What people type and upload on the Wars pages."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple, TypeAlias

from litestar import Request
from litestar.datastructures import UploadFile

from playhall.games.wars.messages import quoted
from playhall.games.wars.site.words import WORDS, say
from playhall.kit.errors import BadInput

AnyRequest: TypeAlias = Request[Any, Any, Any]
_LONGEST_NUMBER = 12


class Upload(NamedTuple):
    name: str
    data: bytes


class Form:
    """A field that was not sent is empty. Templates fill themselves from one, so a refusal loses nothing."""

    def __init__(self, fields: Iterable[tuple[str, object]] = ()) -> None:
        self._texts: dict[str, list[str]] = {}
        self._files: dict[str, UploadFile] = {}
        for name, value in fields:
            if isinstance(value, UploadFile):
                self._files[name] = value
            elif value is not None and value is not False:
                self._texts.setdefault(name, []).append(str(value))

    @classmethod
    async def posted(cls, request: AnyRequest) -> "Form":
        return cls((await request.form()).multi_items())

    @classmethod
    def asked(cls, request: AnyRequest) -> "Form":
        return cls(request.query_params.multi_items())

    def verbatim(self, name: str) -> str:
        return self._texts.get(name, [""])[0]

    def text(self, name: str) -> str:
        return self.verbatim(name).strip()

    def all(self, name: str) -> list[str]:
        return list(dict.fromkeys(self._texts.get(name, ())))

    def choice(self, name: str, choices: Collection[str]) -> str:
        if self.text(name) not in choices:
            raise BadInput(say("not_a_choice", found=quoted(self.text(name)), label=WORDS["labels"][name]))
        return self.text(name)

    def number(self, name: str, least: int, most: int) -> int | None:
        """None if left blank. A name may end in a dash and an index."""
        digits = self.text(name).replace(",", "").replace(" ", "")
        if not digits:
            return None
        if digits.isdecimal() and len(digits) <= _LONGEST_NUMBER and least <= int(digits) <= most:
            return int(digits)
        label = WORDS["labels"][name.partition("-")[0]]
        raise BadInput(
            say("not_a_number", label=label, least=least, most=most, found=quoted(self.text(name)))
        )

    async def upload(self, name: str, limit_bytes: int) -> Upload | None:
        """The chosen file, or else what was pasted into the field NAME_text."""
        file = self._files.get(name)
        if file and file.filename:
            upload = Upload(file.filename, await file.read(limit_bytes + 1))
        elif self.text(f"{name}_text"):
            upload = Upload("", self.verbatim(f"{name}_text").encode(errors="replace"))
        else:
            return None
        if len(upload.data) > limit_bytes:
            raise BadInput(say("file_too_large", name=quoted(upload.name), most=limit_bytes))
        return upload
