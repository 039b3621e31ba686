"""A module's sprites and palettes, each decoded when it is first drawn."""

cimport cython
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int32_t, uint8_t, uint32_t

from engine._core.runs cimport encode_colours, encode_indices


cdef int expand_into(uint32_t* colours, bytes triples) except -1:
    cdef const uint8_t* rgb = triples
    cdef int32_t index
    if len(triples) != 3 * COLOURS:
        raise ValueError("a palette has 256 colours")
    for index in range(COLOURS):
        colours[index] = 0xFF000000U | rgb[0] << 16 | rgb[1] << 8 | rgb[2]
        rgb += 3
    return 0


@cython.final
cdef class Cutout:
    """A sprite outside the album, made of what an album's `pictures` gives."""

    def __cinit__(self, int32_t width, int32_t height, bytes pixels not None, triples, bint opaque, mask):
        if triples is None:
            encode_colours(&self.page.sprite, pixels, width, height)
        else:
            expand_into(self.colours, triples)
            self.page.palette = self.colours
            encode_indices(&self.page.sprite, pixels, width, height, opaque, mask)

    def __dealloc__(self):
        PyMem_Free(self.page.sprite.runs)


@cython.final
cdef class Album:
    """`pictures(number, size)` gives width, height, pixels, palette, whether index 0 is opaque, and any mask.

    The pixels are RGBA if the palette is None. `palettes(number)` gives 256 RGB triples, or None.
    """

    def __cinit__(self, int32_t picture_count, pictures, int32_t palette_count, palettes):
        self.pages = <Page*>PyMem_Calloc(picture_count + 1, sizeof(Page))
        self.swatches = <Swatch*>PyMem_Calloc(palette_count + 1, sizeof(Swatch))
        if self.pages == NULL or self.swatches == NULL:
            raise MemoryError
        self.page_count, self.palette_count = picture_count, palette_count
        self.pictures = pictures
        self.palettes = palettes
        self.expanded = {}

    def __dealloc__(self):
        cdef int32_t number
        for number in range(self.page_count):
            PyMem_Free(self.pages[number].sprite.runs)
        PyMem_Free(self.pages)
        PyMem_Free(self.swatches)

    cdef const Page* page(self, int32_t number) except NULL:
        cdef Page* page = &self.pages[number]
        if page.sprite.runs != NULL:
            return page
        width, height, pixels, triples, opaque, mask = self.pictures(number, self.size)
        page.palette = self.expand(triples)
        if page.sprite.runs != NULL:    # another thread got there while `pictures` ran
            return page
        if triples is None:
            encode_colours(&page.sprite, pixels, width, height)
        else:
            encode_indices(&page.sprite, pixels, width, height, opaque, mask)
        self.size += page.sprite.size
        return page

    cdef const uint32_t* palette(self, int32_t number, const uint32_t* otherwise) except? NULL:
        """`otherwise` serves for a negative number, and where the source has no palette."""
        if number < 0:
            return otherwise
        cdef Swatch* swatch = &self.swatches[number]
        if not swatch.loaded:
            swatch.palette = self.expand(self.palettes(number))
            swatch.loaded = True
        return swatch.palette if swatch.palette != NULL else otherwise

    cdef const uint32_t* expand(self, bytes triples) except? NULL:
        """Equal palettes are kept once."""
        cdef uint32_t[COLOURS] colours
        if triples is None:
            return NULL
        if triples not in self.expanded:
            expand_into(colours, triples)
            self.expanded.setdefault(triples, bytearray((<char*>colours)[:sizeof(colours)]))
        return <uint32_t*><char*><bytearray>self.expanded[triples]

    cdef void forget_sprites(self) noexcept:
        """No draw may be under way."""
        cdef int32_t number
        for number in range(self.page_count):
            PyMem_Free(self.pages[number].sprite.runs)
            self.pages[number].sprite.runs = NULL
        self.size = 0
