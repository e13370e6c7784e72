"""Photos and scans as phones and copiers save them, opened as upright RGB pages without metadata."""

import io
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO

from PIL import ExifTags, Image, ImageOps

from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile

MAX_BYTES = 100_000_000
# The largest phone cameras make 200 megapixels.
MAX_PIXELS = 210_000_000
# Only a plain JPEG can be shrunk as it is decoded. Any other picture in colour takes 4 bytes a pixel, several times.
MAX_PIXELS_DECODED_WHOLE = 72_000_000
MAX_PAGES = 20
# A4 at 255 dots an inch: more than handwriting needs.
LONGEST_SIDE = 3000
PDF_DOTS_PER_INCH = 200
ACCEPTED_TYPES = "image/*,.heic,.heif,.pdf,application/pdf"

HEADER_BYTES = 1024
HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "AVIF")

EMPTY = _("This file is empty. Take the photo again.")
TOO_MANY_BYTES = _("This file is larger than {limit} MB. Save it at a lower quality, or split it.")
TOO_MANY_PIXELS = _("This photo has more than {limit} megapixels. Take it at a lower resolution.")
TOO_MANY_PAGES = _("This file has {count} pages, and the limit is {limit}. Split it into smaller files.")
NOT_A_PHOTO = _("This file is not a photo. Use JPEG, PNG, WebP, HEIC or PDF.")
DAMAGED = _("This file is damaged or did not arrive whole. Send it again.")
LOCKED = _("This PDF needs a password. Save a copy without one.")
NO_HEIC = _(
    "HEIC photos cannot be opened on this server. Save the photo as JPEG, or ask for the “heic” extra to be installed."
)

# PDFium may be used by one thread at a time.
pdfium_lock = threading.RLock()
# Pillow's own guard is below what a phone makes. Ours is checked before anything is decoded.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def open_pages(content: bytes, *, max_pages: int = MAX_PAGES, max_bytes: int = MAX_BYTES) -> Iterator[Image.Image]:
    """Each page in turn, at most LONGEST_SIDE long. The type is told from the content, never from a name.

    Raises UnreadableFile while it is being iterated.
    """
    _check_size(len(content), max_bytes)
    if is_pdf(content):
        yield from pdf_pages(content, max_pages)
    else:
        yield from image_pages(content, max_pages)


def check_header(file: IO[bytes]) -> None:
    """Refuses what its size and header show that `open_pages` would refuse. Nothing is decoded."""
    _check_size(file.seek(0, io.SEEK_END), MAX_BYTES)
    if not is_pdf(_start_of(file)):
        with _opened_image(file) as image:
            _check_pixels(image)
    file.seek(0)


def _check_size(size: int, max_bytes: int) -> None:
    if not size:
        raise UnreadableFile(EMPTY)
    if size > max_bytes:
        raise UnreadableFile(TOO_MANY_BYTES.with_values(limit=max_bytes // 1_000_000))


def _start_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(HEADER_BYTES)


def is_pdf(content: bytes) -> bool:
    return content[:HEADER_BYTES].lstrip(b"\xef\xbb\xbf\x00\t\r\n ").startswith(b"%PDF-")


def as_jpeg(page: Image.Image, *, quality: int = 88) -> bytes:
    saved = io.BytesIO()
    without_metadata(page.convert("RGB")).save(saved, "JPEG", quality=quality)
    return saved.getvalue()


def without_metadata(page: Image.Image) -> Image.Image:
    page.info = {}
    return page


def image_pages(content: bytes, max_pages: int) -> Iterator[Image.Image]:
    with _opened_image(io.BytesIO(content)) as image:
        # Further frames of any other type are previews, depth maps or animation.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        check_page_count(count, max_pages)
        for number in range(count):
            if number:
                image.seek(number)
            _check_pixels(image)
            yield upright_rgb(image)


@contextmanager
def _opened_image(file: IO[bytes]) -> Iterator[Image.Image]:
    """Pillow's errors, here or in the block, become UnreadableFile."""
    start = _start_of(file)
    is_heic = start[4:8] == b"ftyp" and start[8:12] in HEIC_BRANDS
    if is_heic and not heic_is_installed():
        raise UnreadableFile(NO_HEIC)
    try:
        yield Image.open(file, formats=("HEIF", *FORMATS) if is_heic else FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnreadableFile(TOO_MANY_PIXELS.with_values(limit=MAX_PIXELS // 1_000_000)) from None
    except Image.UnidentifiedImageError:
        looks_like_one = is_heic or start.startswith((b"\xff\xd8\xff", b"\x89PNG"))
        raise UnreadableFile(DAMAGED if looks_like_one else NOT_A_PHOTO) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise UnreadableFile(DAMAGED) from None


def _check_pixels(image: Image.Image) -> None:
    is_plain_jpeg = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    is_grey = image.mode in ("1", "L") and not image.has_transparency_data
    limit = MAX_PIXELS if is_plain_jpeg or is_grey else MAX_PIXELS_DECODED_WHOLE
    if image.width * image.height > limit:
        raise UnreadableFile(TOO_MANY_PIXELS.with_values(limit=limit // 1_000_000))


@cache
def heic_is_installed() -> bool:
    try:
        import pillow_heif
    except ImportError:
        return False
    pillow_heif.register_heif_opener()
    return True


def upright_rgb(image: Image.Image) -> Image.Image:
    shrink = min(1.0, LONGEST_SIDE / max(image.size))
    image.draft(None, (math.ceil(image.width * shrink), math.ceil(image.height * shrink)))
    page = image
    if page.mode.startswith("I"):
        page = page.convert("I").point(lambda level: level / 257).convert("L")
    # One full-size copy at most: premultiplied alpha is what shrinking needs, and grey stays a byte a pixel.
    if page.has_transparency_data:
        page = (page if page.mode == "RGBA" else page.convert("RGBA")).convert("RGBa")
    else:
        page = page.convert("L" if page.mode in ("1", "L") else "RGB")
    page.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.HAMMING)
    if page.mode == "RGBa":
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    page = without_metadata(page if page.mode == "RGB" else page.convert("RGB"))
    page.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(page, in_place=True)
    return without_metadata(page)


def pdf_pages(content: bytes, max_pages: int) -> Iterator[Image.Image]:
    import pypdfium2

    try:
        with pdfium_lock:
            document = pypdfium2.PdfDocument(content)
            count = len(document)
        try:
            check_page_count(count, max_pages)
            for number in range(count):
                with pdfium_lock:
                    page = document[number]
                    scale = min(PDF_DOTS_PER_INCH / 72, (LONGEST_SIDE - 1) / max(1, *page.get_size()))
                    bitmap = page.render(scale=scale)
                    rendered = bitmap.to_pil().convert("RGB")
                    bitmap.close()
                    page.close()
                yield rendered
        finally:
            with pdfium_lock:
                document.close()
    except pypdfium2.PdfiumError as error:
        raise UnreadableFile(LOCKED if "password" in str(error).lower() else DAMAGED) from None


def check_page_count(count: int, max_pages: int) -> None:
    if count > max_pages:
        raise UnreadableFile(TOO_MANY_PAGES.with_values(count=count, limit=max_pages))
