"""Paints the scene together with what scripts have drawn, by going through their marks in order."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport INT64_MAX, INT64_MIN, int16_t, int32_t, int64_t, uint8_t, uint32_t

from engine._core.cover cimport Cover
from engine._core.draw cimport Canvas, fill
from engine._core.openbor.album cimport Cutout, Page
from engine._core.openbor.backdrop cimport add_scenery
from engine._core.openbor.display cimport SHAPE_BOX, SHAPE_LINE, Display, Item
from engine._core.openbor.easel cimport (
    MARK_BOX, MARK_CAPTURE, MARK_LINE, MARK_SCENE, MARK_SCREEN, MARK_TEXT, MARK_WIPE, PIVOT_BITS,
    POINTER_FILE, QUEUE, STYLE_CLEARS_BLACK, TEXT_DEPTH, Caption, Easel, Mark, easel_of, is_current,
    is_real_screen, kind_of, number_in, screen_height, screen_width,
)
from engine._core.openbor.figures cimport add_entities
from engine._core.openbor.looks cimport Method
from engine._core.openbor.styling cimport apply_method, apply_water, as_rgb, method_of, table_of
from engine._core.simulation cimport Memory
from engine._core.warp cimport Pose, upright

# Limits on the work of one picture. What goes beyond them is not drawn.
cdef enum:
    SCREEN_AREA = 16 << 20  # pixels, of all screens and texts together, and of the copies taken of screens
    MOST_CAPTURES = 16
    MOST_LETTERS = 1 << 14
    WIPED_AREA = 64 << 20   # pixels
    MOST_COPIES = 1 << 16   # counting repeats


@cython.final
cdef class Screen:
    def __cinit__(self, int32_t width, int32_t height):
        self.memory = Memory(width * height * sizeof(uint32_t))
        self.canvas = Canvas(<uint32_t*>self.memory.start, width, height)


cdef int32_t queue_start(const Easel* easel, int32_t end) noexcept:
    """The first mark since the queue was last emptied."""
    while end and not (easel.marks[end - 1].kind == MARK_WIPE and easel.marks[end - 1].target == QUEUE):
        end -= 1
    return end


cdef bint holds_scene(const Easel* easel, int32_t start, int32_t end) noexcept:
    cdef int32_t index
    for index in range(easel.ledger.shown_count):
        if easel.marks[index].kind == MARK_SCENE:
            return start <= index < end
    return start == 0


cdef inline bint is_queued(const Mark* mark) noexcept:
    return mark.target == QUEUE and mark.kind < MARK_CAPTURE


cdef inline int64_t depth_of(const Mark* mark) noexcept:
    return <int64_t>mark.z + (TEXT_DEPTH if mark.kind == MARK_TEXT else 0)


@cython.final
cdef class Sketch:
    """For one picture."""

    cdef int open(self, Display display, props) except -1:
        self.display, self.props, self.easel = display, props, easel_of(display.sim)
        self.album, self.screens, self.in_use = display.album, {}, []
        self.free_area, self.copies_left = SCREEN_AREA, MOST_COPIES
        self.letters_left, self.wipes_left = MOST_LETTERS, WIPED_AREA
        return 0

    cdef Canvas* canvas_of(self, int64_t screen) except? NULL:
        cdef int64_t area = screen_width(screen) * screen_height(screen)
        if is_real_screen(screen):
            if self.owes_clearing:
                fill(self.real_screen, 0)
                self.owes_clearing = False
            return self.real_screen
        if screen not in self.screens:
            if not 0 < area <= self.free_area:
                return NULL
            self.free_area -= area
            self.screens[screen] = Screen(screen_width(screen), screen_height(screen))
        return &(<Screen>self.screens[screen]).canvas

    cdef const Page* keep(self, cutout) except? NULL:
        if cutout is None:
            return NULL
        self.in_use.append(cutout)
        return &(<Cutout?>cutout).page

    cdef const Page* page_of(self, int64_t picture, int32_t* pivot) except? NULL:
        cdef int64_t image = number_in(picture) >> 2 * PIVOT_BITS
        if kind_of(picture) == POINTER_FILE:
            return self.keep(self.props.sprite(number_in(picture)))
        pivot[0], pivot[1] = <int16_t>(picture >> PIVOT_BITS), <int16_t>picture
        if image >= self.album.page_count:
            return NULL
        return self.album.page(<int32_t>image)

    cdef const Page* copy_of(self, int64_t screen, bint clears_black) except? NULL:
        """The screen as it is now."""
        cdef const Canvas* canvas = self.canvas_of(screen)
        if canvas == NULL or canvas.width * canvas.height > self.free_area:
            return NULL
        cdef Py_ssize_t index, area = canvas.width * canvas.height
        cdef bytes rgba = PyBytes_FromStringAndSize(NULL, 4 * area)
        cdef uint8_t* target = <uint8_t*><char*>rgba
        cdef uint32_t colour
        self.free_area -= area
        for index in range(area):
            colour = canvas.pixels[index] & 0xFFFFFF
            target[0], target[1], target[2] = colour >> 16, colour >> 8 & 0xFF, colour & 0xFF
            target[3] = 0 if clears_black and not colour else 0xFF
            target += 4
        return self.keep(Cutout(canvas.width, canvas.height, rgba, None, False, None))

    cdef int add_text(self, const char* text, int32_t font, int32_t x, int32_t y, int64_t z) except -1:
        cdef bytes letters = text
        cdef const Page* page = NULL
        cdef Item item
        self.letters_left -= len(letters) + 1
        if self.letters_left >= 0 and self.free_area > 0:
            page = self.keep(self.props.text(font, letters))
        if page != NULL:
            self.free_area -= <int64_t>page.sprite.width * page.sprite.height
            item = self.display.plain_item(page)
            item.stamp.pose = upright(x, y, 0, 0)
            self.display.add(&item, z, 0)
        return 0

    cdef int add(self, const Mark* mark) except -1:
        cdef int32_t[2] pivot = [0, 0]
        cdef const Page* page
        cdef Item item
        if mark.kind == MARK_TEXT:
            return self.add_text(mark.text, mark.ink, mark.x, mark.y, depth_of(mark))
        if mark.kind == MARK_BOX or mark.kind == MARK_LINE:
            item = self.display.plain_item(NULL)
            item.shape = SHAPE_BOX if mark.kind == MARK_BOX else SHAPE_LINE
            item.reach_x, item.reach_y = mark.end_x - mark.x, mark.end_y - mark.y
            item.colour = as_rgb(mark.ink)
            item.stamp.pose = upright(mark.x, mark.y, 0, 0)
            return self.add_grid(&item, mark)
        if mark.kind == MARK_SCREEN:
            page = self.copy_of(mark.picture, mark.style.config & STYLE_CLEARS_BLACK)
        else:
            page = self.page_of(mark.picture, pivot)
        if page == NULL:
            return 0
        item = self.display.plain_item(page)
        item.stamp.pose = upright(
            mark.x, mark.y, pivot[0] + mark.style.centre_x, pivot[1] + mark.style.centre_y
        )
        item.stamp.brush.palette = table_of(self.display, mark.style.table, page.palette)
        return self.add_grid(&item, mark)

    cdef int add_grid(self, Item* item, const Mark* mark) except -1:
        cdef const Pose* pose = &item.stamp.pose
        cdef Method method = method_of(&mark.style, pose.pivot_x - pose.x, pose.pivot_y - pose.y)
        apply_method(item, &method, False)
        apply_water(item, &mark.style)
        if item.columns * item.rows <= self.copies_left:
            self.copies_left -= item.columns * item.rows
            self.display.add(item, mark.z, mark.order)
        return 0

    cdef int gather(self, int32_t end, bint with_scene, int64_t low, int64_t high) except -1:
        """The queue as it stood before mark `end`. The depths limit only what scripts drew."""
        cdef const Easel* easel = self.easel
        cdef const Caption* caption
        cdef int32_t index, start = queue_start(easel, end)
        if holds_scene(easel, start, end):
            if with_scene:
                add_scenery(self.display)
                add_entities(self.display)
            for index in range(easel.ledger.caption_count):
                caption = &easel.captions[index]
                if is_current(self.display.sim, caption) and low <= <int64_t>caption.z + TEXT_DEPTH <= high:
                    self.add_text(
                        caption.text, caption.font, caption.x, caption.y, <int64_t>caption.z + TEXT_DEPTH
                    )
        for index in range(start, end):
            if is_queued(&easel.marks[index]) and low <= depth_of(&easel.marks[index]) <= high:
                self.add(&easel.marks[index])
        return 0

    cdef int flush(self, Canvas* canvas, int64_t low, int64_t high, int32_t x, int32_t y) except -1:
        self.display.ration(canvas)
        self.display.sort()
        self.display.fetch_plates(canvas, x, y)
        with nogil:
            self.display.paint(canvas, low, high, x, y)
        self.display.count = 0
        self.in_use.clear()
        return 0

    cdef int replay(self, Canvas* real_screen) except -1:
        """Paints all that went straight on to a screen."""
        cdef const Mark* mark
        cdef Canvas* canvas
        cdef int32_t index, captures = 0
        self.real_screen = real_screen
        for index in range(self.easel.ledger.shown_count):
            mark = &self.easel.marks[index]
            if mark.target == QUEUE or (canvas := self.canvas_of(mark.target)) == NULL:
                continue
            if mark.kind == MARK_WIPE:
                self.wipes_left -= canvas.width * canvas.height
                if self.wipes_left >= 0:
                    fill(canvas, 0)
            elif mark.kind != MARK_CAPTURE:
                self.add(mark)
                self.flush(canvas, INT64_MIN, INT64_MAX, 0, 0)
            elif captures < MOST_CAPTURES:
                captures += 1
                self.gather(index, True, mark.z, mark.end_y)
                self.flush(canvas, mark.z, mark.end_y, mark.x, mark.y)
        return 0

    cdef int paint_below(self, Canvas* canvas, int64_t depth) except -1:
        """The scene, and the marks that lie behind `depth`."""
        self.replay(canvas)
        self.gather(self.easel.ledger.shown_count, True, INT64_MIN, depth - 1)
        cdef Cover cover = Cover.__new__(Cover, canvas.width, canvas.height)
        self.display.ration(canvas)
        self.display.sort()
        self.display.trim(cover)
        self.display.fetch_plates(canvas, 0, 0)
        with nogil:
            if self.owes_clearing:
                cover.fill_gaps(canvas, 0)
            self.display.paint(canvas, INT64_MIN, INT64_MAX, 0, 0)
        return 0

    cdef int paint_between(self, Canvas* canvas, int64_t low, int64_t high) except -1:
        cdef const Mark* mark
        cdef int32_t index
        for index in range(self.easel.ledger.shown_count):
            mark = &self.easel.marks[index]
            if mark.kind == MARK_SCREEN and is_queued(mark) and low <= mark.z <= high:
                self.replay(NULL)
                break
        self.gather(self.easel.ledger.shown_count, False, low, high)
        return self.flush(canvas, low, high, 0, 0)

    cdef set depths(self):
        """Of all that scripts have queued."""
        cdef const Easel* easel = self.easel
        cdef int32_t index
        cdef set found = set()
        for index in range(queue_start(easel, easel.ledger.shown_count), easel.ledger.shown_count):
            if is_queued(&easel.marks[index]):
                found.add(depth_of(&easel.marks[index]))
        for index in range(easel.ledger.caption_count):
            if is_current(self.display.sim, &easel.captions[index]):
                found.add(<int64_t>easel.captions[index].z + TEXT_DEPTH)
        return found
