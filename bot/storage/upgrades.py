"""The steps that bring older stored JSON to today's shape, before it is validated.

A step changes one object in place, and is listed under the version that it leads to and the name
of the object's class or of a base class. It is written once: the type annotations say where such
objects are, however deep, in every kind of stored value.

An object is upgraded before those inside it, and any key that has a default may be missing from it.
The objects inside are found under today's keys, so a key that is renamed must also be renamed by
the first version that has a step for something under it.
"""

import json
import typing as t
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import repeat
from types import NoneType, UnionType

from pydantic import BaseModel

from rules.model.events import Event

Steps = Mapping[str, Callable[[dict[str, t.Any]], None]]

# For example {2: {"Sheet": _rename_speed, "Fight": _keep_the_old_house_rules}}.
STEPS: dict[int, Steps] = {}


def apply(steps: Steps, shape: t.Any, node: t.Any) -> t.Any:
    """`node` is plain JSON, and `shape` its type annotation."""
    shape = _member(shape, node, steps)
    origin, inner = t.get_origin(shape), t.get_args(shape)
    if shape is Event:
        kind, stored = node if isinstance(node, list) else dict(node).popitem()
        apply(steps, Event.kinds[kind], stored)
    elif origin is dict and isinstance(node, dict):
        return {key: apply(steps, inner[1], value) for key, value in node.items()}
    elif origin in (tuple, list, frozenset) and isinstance(node, list):
        shapes = inner if origin is tuple and ... not in inner else repeat(inner[0])
        return [apply(steps, *pair) for pair in zip(shapes, node, strict=False)]
    elif _keys(shape) and isinstance(node, str):  # JSON within JSON, as in an import's draft
        return json.dumps(apply(steps, shape, json.loads(node)))
    elif isinstance(shape, type) and isinstance(node, dict):
        for cls in reversed(shape.__mro__):
            if step := steps.get(cls.__name__):
                step(node)
        for key in node.keys() & _keys(shape):
            node[key] = apply(steps, _keys(shape)[key], node[key])
    return node


def _member(shape: t.Any, node: t.Any, steps: Steps) -> t.Any:
    """Which type of a union the node is. Classes differ by a literal tag, or else by keys."""
    members = list(_members(shape))
    if len(members) == 1:
        return members[0]
    if not isinstance(node, dict):
        return t.Any
    members = [member for member in members if _keys(member)]
    tags = [k for k in node if all(t.get_origin(_keys(m).get(k)) is t.Literal for m in members)]
    tagged = (m for m in members if all(node[tag] in t.get_args(_keys(m)[tag]) for tag in tags))
    # If no key tells them apart, it is because a step is about to rename them.
    return max(tagged, key=lambda m: (len(_keys(m).keys() & node), m.__name__ in steps))


def _members(shape: t.Any) -> Iterator[t.Any]:
    if t.get_origin(shape) is t.Annotated:
        yield from _members(t.get_args(shape)[0])
    elif t.get_origin(shape) in (t.Union, UnionType):
        for member in t.get_args(shape):
            yield from _members(member)
    elif shape is not NoneType:
        yield shape


@cache
def _keys(shape: t.Any) -> dict[str, t.Any]:
    """The annotation of each stored key of a class."""
    if is_dataclass(shape):
        hints = t.get_type_hints(shape)
        return {field.name: hints[field.name] for field in fields(shape)}
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        return {field.alias or name: field.annotation for name, field in shape.model_fields.items()}
    return t.get_type_hints(shape) if t.is_typeddict(shape) else {}
