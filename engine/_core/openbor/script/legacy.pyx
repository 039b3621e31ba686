"""The family of getentityproperty() and changeentityproperty(), which the legacy_* modules fill.

A name with a dot, such as `aiflag.jumping`, is a property and its sub-property; legacy.lua joins them up.
"""

from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.script.declaring cimport Fields
from engine._core.table cimport DECIMAL, FLAG, SUBJECT_ENTITY, WHOLE, Member, Storage

from engine._core.table import PROPERTIES


cdef Member* read_only(Member* newest) except NULL:
    newest.writable = False
    PROPERTIES.append(PROPERTIES.pop()._replace(writable=False))
    return newest


cdef class LegacyFields(Fields):
    def __init__(self):
        Fields.__init__(
            self, "legacy_entity", "getentityproperty", "changeentityproperty", SUBJECT_ENTITY, forgives=True
        )

    cdef Member* stored(self, str name, void* field, Storage storage, str help) except NULL:
        cdef Member* member = Fields.stored(self, name, field, storage, help)
        member.shrugs = True
        return member

    cdef Member* alias(self, str name, str owner, str original) except NULL:
        cdef Member* member = Fields.alias(self, name, owner, original)
        member.shrugs = member.shrugs or owner != self.owner
        return member

    cdef Member* rename(self, str name, str original, bint writable) except NULL:
        """`original` is one of get_entity_property()'s."""
        cdef Member* member = self.alias(name, "entity_property", original)
        return member if writable else read_only(member)

    cdef Member* whole(
        self, str name, int32_t* field, str help, int32_t low=-LONGEST, int32_t high=LONGEST
    ) except NULL:
        cdef Member* member = self.stored(name, field, WHOLE, help)
        member.lowest, member.highest = low, high
        return member

    cdef Member* decimal(self, str name, fixed* field, str help) except NULL:
        cdef Member* member = self.stored(name, field, DECIMAL, help)
        member.lowest, member.highest = -FARTHEST, FARTHEST
        return member

    cdef Member* flag(self, str name, void* field, int32_t mask, str help) except NULL:
        cdef Member* member = self.stored(name, field, FLAG, help)
        member.mask = mask
        return member
