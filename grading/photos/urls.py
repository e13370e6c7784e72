from django.urls import path

from grading.pages import pad, photos, piles

urlpatterns = [
    path("exercises/<int:exercise_id>/parts/<int:part>/photo/", photos.take, name="take_photo"),
    path("exercises/<int:exercise_id>/parts/<int:part>/pad/", pad.write, name="write_on_pad"),
    path("exercises/<int:exercise_id>/parts/<int:part>/pad/reading/", pad.reading, name="pad_reading"),
    path("photos/<int:photo_id>/", photos.confirm, name="confirm_photo"),
    path("photos/<int:photo_id>/progress/", photos.progress, name="photo_progress"),
    path("photos/<int:photo_id>/mend/", photos.mend, name="mend_photo"),
    path("photos/pages/<int:page_id>/", photos.image, name="photo_image"),
    path("photos/pages/<int:page_id>/original/", photos.image, {"as_uploaded": True}, name="photo_original"),
    path("photos/preview/", photos.preview, name="preview_line"),
    path("scans/", piles.piles, name="piles"),
    path("scans/<int:pile_id>/", piles.pile, name="pile"),
    path("scans/<int:pile_id>/decide/", piles.decide, name="decide_scans"),
    path("scans/pages/<int:page_id>/", piles.image, name="pile_image"),
]
