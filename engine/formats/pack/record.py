"""What every JSON file's schema is built on: a pack's files, and the player's own."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", allow_inf_nan=False, defer_build=True)

    unsupported: ClassVar[frozenset[str]] = frozenset()
    """Keys of the Classic format that the engine does not act on."""
    ignored: ClassVar[frozenset[str]] = frozenset({"$schema", "comment"})

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None}
        return data
