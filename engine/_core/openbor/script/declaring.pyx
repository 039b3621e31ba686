"""Adds OpenBOR Script's fields and built-in functions to the property table."""

from libc.stdint cimport int32_t

from engine._core.members cimport Accessor
from engine._core.state cimport Entity, Player, World
from engine._core.table cimport (
    COMPUTED, DECIMAL, ENTITY, SUBJECT_ENTITY, SUBJECT_PLAYER, SUBJECT_WORLD, Member, Storage, Subject,
    add_member, member_called,
)

from engine._core.table import CONSTANTS, FAMILIES, PROPERTIES, Family

cdef World LAYOUT           # only its addresses are used, so the system never backs it with memory


cdef void* layout_of(Subject subject) noexcept:
    """A World, Entity or Player, to take the addresses of fields from."""
    if subject == SUBJECT_ENTITY:
        return <Entity*>&LAYOUT.entities[0]
    if subject == SUBJECT_PLAYER:
        return <Player*>&LAYOUT.players[0]
    return &LAYOUT


cdef class Fields:
    """A family of fields. Several modules may each make one for the same `owner`, and add to it.

    With a `prefix`, each field also gets a constant. `part` and `forgives` are as in Member.
    """

    def __init__(
        self, str owner, str reader, str writer, Subject subject, str prefix="", int32_t part=0,
        bint forgives=False,
    ):
        self.owner, self.prefix, self.subject = owner, prefix, subject
        self.part, self.forgives = part, forgives
        family = Family(owner, reader, writer, int(subject != SUBJECT_WORLD), prefix)
        if family not in FAMILIES:
            FAMILIES.append(family)

    cdef Member* add(self, str name, str type, str help, bint writable) except NULL:
        cdef Member* member = add_member(self.owner, name, type, "", help, writable, None, "module")
        member.subject, member.part, member.forgives = self.subject, self.part, self.forgives
        if self.prefix:
            CONSTANTS[self.prefix + name.upper()] = len(PROPERTIES) - 1
        return member

    cdef Member* stored(self, str name, void* field, Storage storage, str help) except NULL:
        """A writable one. `field` lies within layout_of() its subject."""
        type = {DECIMAL: "float", ENTITY: "entity"}.get(storage, "integer")
        cdef Member* member = self.add(name, type, help, True)
        member.storage = storage
        member.offset = <char*>field - <char*>layout_of(self.subject)
        return member

    cdef Member* shown(self, str name, void* field, Storage storage, str help) except NULL:
        """As stored(), but read-only."""
        cdef Member* member = self.stored(name, field, storage, help)
        member.writable = False
        PROPERTIES.append(PROPERTIES.pop()._replace(writable=False))
        return member

    cdef Member* computed(self, str name, str type, Accessor getter, Accessor setter, str help) except NULL:
        """Either accessor may be NULL."""
        cdef Member* member = self.add(name, type, help, setter != NULL)
        member.getter[1], member.setter[1] = getter, setter
        return member

    cdef Member* alias(self, str name, str owner, str original) except NULL:
        """Another name for a field of this family or another."""
        cdef Member source = member_called(owner, original)[0]
        facts = next(each for each in PROPERTIES if each.owner == owner and each.name == original)
        cdef Member* member = self.add(name, facts.type, f"As `{original}` of {owner}.", facts.writable)
        source.part, source.forgives = self.part, self.forgives
        member[0] = source
        return member


cdef Member* declare_function(
    str name, str parameters, Subject subject, Accessor accessor, str help
) except NULL:
    """`parameters` are apart by spaces. If the first is an entity, NULL or a stale one does nothing."""
    names = tuple(parameters.split())
    cdef Member* member = add_member("function", name, "", "", help, False, names, "module")
    member.subject, member.forgives = subject, True
    member.getter[1] = accessor
    return member


def sure_reads():
    """The fields whose reading changes nothing and cannot fail. Their getters must keep to that."""
    cdef const Member* member
    found = []
    for each in PROPERTIES:
        if each.owner in ("legacy_entity", "player", "variant") and each.type != "pointer":
            member = member_called(each.owner, each.name)
            if member.getter[1] != NULL or member.storage != COMPUTED:
                found.append(each)
    return found
