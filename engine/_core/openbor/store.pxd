from engine._core.openbor.content cimport ModuleTables
from engine._core.tables cimport ContentTables


cdef class ModuleContent(ContentTables):
    cdef ModuleTables module
