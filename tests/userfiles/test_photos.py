import io
import struct
import zlib

import pytest
from PIL import Image

from userfiles import photos
from userfiles.errors import UnreadableFile
from userfiles.photos import as_jpeg, open_pages


def saved(image, kind, **options):
    photos.heic_is_installed()
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def marked_top_left():
    image = Image.new("RGB", (120, 80), "white")
    image.paste("black", (0, 0, 30, 30))
    return image


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF", "PDF"])
def test_every_kind_opens_as_the_same_picture(kind):
    (page,) = open_pages(saved(marked_top_left(), kind))
    assert page.mode == "RGB"
    assert max(page.getpixel((10, 10))) < 40
    assert min(page.getpixel((page.width - 10, page.height - 10))) > 220


def test_a_photo_is_turned_as_its_exif_says_and_then_has_none():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Maker of phones"
    (page,) = open_pages(saved(marked_top_left(), "JPEG", exif=exif, comment="taken at home"))
    assert page.size == (80, 120)
    assert max(page.getpixel((70, 10))) < 40
    assert b"Maker" not in as_jpeg(page)
    assert b"home" not in as_jpeg(page)


def test_transparency_becomes_white_paper():
    (page,) = open_pages(saved(Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG"))
    assert page.getpixel((4, 4)) == (255, 255, 255)


def test_a_sixteen_bit_scan_keeps_its_greys():
    (page,) = open_pages(saved(Image.new("I;16", (9, 9), 100 * 257), "PNG"))
    assert page.getpixel((4, 4)) == (100, 100, 100)


def test_a_large_photo_is_brought_down_to_size():
    (page,) = open_pages(saved(Image.new("L", (8000, 400), 255), "JPEG"))
    assert page.size == (3000, 150)


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_each_page_of_a_scan_is_given_up_to_the_limit(kind):
    scan = saved(marked_top_left(), kind, save_all=True, append_images=[marked_top_left()] * 2)
    assert len(list(open_pages(scan))) == 3
    with pytest.raises(UnreadableFile, match="has 3 pages, and the limit is 2"):
        list(open_pages(scan, max_pages=2))


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [15_000, 60_000])
def test_too_many_pixels_are_refused_before_decoding(side):
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(UnreadableFile, match="210 megapixels"):
        list(open_pages(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"name,number\n", "not a photo"),
        (b"%PDF-1.7 and no more", "damaged"),
        (saved(Image.effect_noise((200, 200), 60), "JPEG")[:2000], "damaged"),
        (b"0" * 2_000_001, "larger than 2 MB"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        list(open_pages(content, max_bytes=2_000_000))


def test_heic_without_its_extra_says_what_to_do(monkeypatch):
    content = saved(marked_top_left(), "HEIF")
    monkeypatch.setattr(photos, "heic_is_installed", lambda: False)
    with pytest.raises(UnreadableFile, match="as JPEG"):
        list(open_pages(content))
